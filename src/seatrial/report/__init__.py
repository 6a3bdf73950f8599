"""What people read: tables, and the evidence in a commit message."""
