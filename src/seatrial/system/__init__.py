"""Operating-system plumbing: file locks, threads, processes and files."""
