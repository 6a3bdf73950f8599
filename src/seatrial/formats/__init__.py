"""Readers for what users' commands print."""
