"""The model folder, the classifier and its explanations."""
