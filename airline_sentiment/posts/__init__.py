"""From rows to posts: what each column means, each platform's shape, times and airlines."""
