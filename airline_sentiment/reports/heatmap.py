"""A table of numbers as a picture, without matplotlib, whose import outlasts all of `explain`."""

from base64 import b64encode
from io import BytesIO

import numpy as np
from PIL import Image

from airline_sentiment.reports.palette import ACCENT

# The colours of -1, 0 and 1.
SCALE = ("#b07a12", "#f7f8fb", ACCENT)


def heatmap(values: np.ndarray) -> str:
    """A PNG with one pixel for each value, as an address that an <img> takes."""
    channels = np.array([list(bytes.fromhex(colour[1:])) for colour in SCALE]).T
    pixels = np.dstack([np.interp(values, [-1, 0, 1], channel) for channel in channels])
    Image.fromarray(pixels.round().astype(np.uint8)).save(png := BytesIO(), "PNG")
    return f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
