"""A table of numbers as a picture, without matplotlib, whose import outlasts all of `explain`."""

import struct
import zlib
from base64 import b64encode

import numpy as np

from airline_sentiment.reports.palette import ACCENT

# The colours of -1, 0 and 1.
SCALE = ("#b07a12", "#f7f8fb", ACCENT)


def heatmap(values: np.ndarray) -> str:
    """A PNG with one pixel for each value, as an address that an <img> takes."""
    channels = np.array([list(bytes.fromhex(colour[1:])) for colour in SCALE]).T
    pixels = np.dstack([np.interp(values, [-1, 0, 1], channel) for channel in channels])
    return f"data:image/png;base64,{b64encode(_png(pixels.round().astype(np.uint8))).decode()}"


def _png(pixels: np.ndarray) -> bytes:
    height, width, _ = pixels.shape
    eight_bit_rgb = bytes([8, 2, 0, 0, 0])
    unfiltered_rows = b"".join(b"\0" + row.tobytes() for row in pixels)
    chunks = [
        b"IHDR" + struct.pack(">II", width, height) + eight_bit_rgb,
        b"IDAT" + zlib.compress(unfiltered_rows),
        b"IEND",
    ]
    framed = [struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks]
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
