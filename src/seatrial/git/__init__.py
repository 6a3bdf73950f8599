"""Reads commits from the user's repository, and writes commits to it."""
