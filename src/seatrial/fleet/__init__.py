"""Hosts: how they are reached, how a job runs on one, and which job gets which lane."""
