"""The desk: a workspace in the browser, to answer, label and retrain in."""
