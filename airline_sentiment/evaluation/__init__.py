"""How good a model is: statistics, calibration and behaviour checks."""
