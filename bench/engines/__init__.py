"""convc and its peers, one to a file, each behind the interface in base.py."""
