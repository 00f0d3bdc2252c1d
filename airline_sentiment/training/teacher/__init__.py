"""A fine-tuned transformer that labels text for the LSTM to learn from."""
