"""Bytes to Arrow batches, with a library call for each format."""
