"""Keras on TensorFlow, quiet and repeatable. Importing this takes seconds."""

import os
import warnings

os.environ["KERAS_BACKEND"] = "tensorflow"
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")
os.environ.setdefault("TF_FORCE_GPU_ALLOW_GROWTH", "true")  # A teacher may share the GPU.

import keras
import tensorflow as tf

__all__ = ["keras", "seed_everything", "tf"]

tf.get_logger().setLevel("ERROR")
# Recurrent layers obey a mask and do not pass it on, and nothing after ours needs it.
warnings.filterwarnings("ignore", "Layer .* was passed an input with a mask attached")


def seed_everything(seed: int) -> None:
    keras.utils.clear_session()
    keras.utils.set_random_seed(seed)
    tf.config.experimental.enable_op_determinism()
