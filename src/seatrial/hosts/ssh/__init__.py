"""Reach a host as `ssh ALIAS` would, through paramiko or the system's OpenSSH client."""

from seatrial.hosts.ssh.config import read_config
from seatrial.hosts.ssh.connection import SshConnection

__all__ = ["SshConnection", "read_config"]
