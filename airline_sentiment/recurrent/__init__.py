"""A plain RNN, a GRU and an LSTM in NumPy alone, with backpropagation through time."""

from airline_sentiment.recurrent.cell import Cell, Gradients, Trace
from airline_sentiment.recurrent.descent import Adam, clip, norm
from airline_sentiment.recurrent.gru import GRU
from airline_sentiment.recurrent.lstm import LSTM
from airline_sentiment.recurrent.rnn import RNN

CELLS: dict[str, type[Cell]] = {"rnn": RNN, "gru": GRU, "lstm": LSTM}

__all__ = ["CELLS", "GRU", "LSTM", "RNN", "Adam", "Cell", "Gradients", "Trace", "clip", "norm"]
