"""What many posts say: the trend, the airlines, the topics and the posts to read first."""

from airline_sentiment.summary.build import Summary
from airline_sentiment.summary.sources import summarize_table

__all__ = ["Summary", "summarize_table"]
