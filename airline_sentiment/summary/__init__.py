"""What a file of tweets says: the trend, the airlines, the reasons and the tweets to read first."""

from airline_sentiment.summary.build import Summary, summarize_table

__all__ = ["Summary", "summarize_table"]
