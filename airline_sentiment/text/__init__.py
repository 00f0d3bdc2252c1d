"""From texts to words to ids, a column at a time."""
