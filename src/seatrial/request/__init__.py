"""Resolves a command: its commit, candidates and rules, pinned to hashes."""
