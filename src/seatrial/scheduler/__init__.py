"""A run, its lanes and host health, and the driver that cuts work into jobs."""
