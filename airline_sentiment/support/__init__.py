"""Safe output, threads, progress and notices: nothing about tweets."""
