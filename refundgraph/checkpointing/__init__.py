"""The Postgres saver, and forking, pruning and erasing what it keeps."""
