"""Arrow batches to bytes, with a library call for each format."""
