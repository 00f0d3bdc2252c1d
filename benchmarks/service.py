"""Time the service beside the same app on plain Keras, then load it with a crowd of clients."""

import argparse
import json
from typing import Any

from airline_sentiment.support.console import say
from benchmarks.clients import crowd, latency, throughput
from benchmarks.servers import MODULES, running
from benchmarks.tweets import distinct_tweets

WARM_UP_REQUESTS = 10
# More than one process can answer, so that the crowd never runs out of new tweets.
CROWD_TWEETS_A_SECOND = 3000


def main() -> None:
    args = _arguments()
    results = {name: _one_client(name, args) for name in MODULES}
    ours, keras = results["ours"], results["keras"]
    results["times_better"] = {
        "median": keras["median_ms"] / ours["median_ms"],
        "p99": keras["p99_ms"] / ours["p99_ms"],
        "batches": ours["batch_tweets_per_second"] / keras["batch_tweets_per_second"],
    }
    results["crowd"] = _many_clients(args)
    print(json.dumps({"settings": vars(args), **results}, indent=2, default=str))


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.service", description=__doc__)
    parser.add_argument("--model", help="a model folder (default: the shipped model)")
    parser.add_argument("--requests", type=int, default=1000, help="single tweets to time")
    parser.add_argument("--batches", type=int, default=30, help="batches to time")
    parser.add_argument("--batch-size", type=int, default=1000, help="tweets in a batch")
    parser.add_argument("--clients", type=int, default=32, help="clients in the crowd")
    parser.add_argument("--seconds", type=int, default=60, help="how long the crowd stays")
    return parser.parse_args()


def _one_client(name: str, args: argparse.Namespace) -> dict[str, Any]:
    say(f"Timing {name}")
    size = args.batch_size
    singles, batched = distinct_tweets(args.requests, 1), distinct_tweets(args.batches * size, 2)
    with running(name, args.model) as server:
        # Keras traces its graph on the first calls with each shape.
        throughput(server, distinct_tweets(2 * size, 3), size)
        latency(server, distinct_tweets(WARM_UP_REQUESTS, 4))
        single = latency(server, singles)
        return single | {"batch_tweets_per_second": throughput(server, batched, size)}


def _many_clients(args: argparse.Namespace) -> dict[str, Any]:
    say(f"Loading ours with {args.clients} clients for {args.seconds} s")
    texts = distinct_tweets(args.seconds * CROWD_TWEETS_A_SECOND, 5)
    with running("ours", args.model) as server:
        latency(server, distinct_tweets(WARM_UP_REQUESTS, 4))
        return crowd(server, texts, args.clients, args.seconds)


if __name__ == "__main__":
    main()
