"""Labelled rows: users' files, the public data, the corpus and the split."""
