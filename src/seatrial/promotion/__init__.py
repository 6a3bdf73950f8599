"""The git work. It leaves the user's working tree alone, except to fast-forward it on `approve`."""
