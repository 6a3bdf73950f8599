"""Local, ssh and Slurm hosts: how each is reached, and how files and jobs get there."""
