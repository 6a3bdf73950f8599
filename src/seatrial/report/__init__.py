"""What people read: tables, plots, reports, and the evidence in a commit message."""
