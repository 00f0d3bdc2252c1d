"""Configs, data sets, the Keras network, the teacher, baselines and export."""
