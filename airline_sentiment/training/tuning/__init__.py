"""Searching for better settings, on the validation part alone."""
