"""Put candidates on trial on your own machines, and land the one that is really better.

Public Python is what docs/api.md lists. The rest is private, and may change in any release.
"""
