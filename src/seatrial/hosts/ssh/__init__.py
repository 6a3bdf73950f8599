"""Reach a host as `ssh ALIAS` would, over links that are pooled and watched."""

from seatrial.hosts.ssh.connection import SshConnection

__all__ = ["SshConnection"]
