"""Where each platform's records keep a post's parts, beyond the flat columns of `roles`.

A dot stands for nesting, or is part of a header. In a list, it picks the item of that `type`.
"""

from functools import cache

# An @ inside a word is part of an address. On Bluesky, a handle is a domain.
HANDLE = r"\B@(?P<handle>[\w-]+\.(?:bsky\.social|com)\b|\w{1,30})"
_NOTE = "note_tweet.note_tweet_results.result.text"
_REPOSTED = "legacy.retweeted_status_result.result"

# `text` is a nested post's own text. `whole` is that of a long post, and `original` a repost's.
SHAPES: dict[str, dict[str, tuple[str, ...]]] = {
    "X, API v1.1 and archives": {
        "whole": ("extended_tweet.full_text", "full_text"),
        "original": (
            "retweeted_status.note_tweet.text",
            "retweeted_status.extended_tweet.full_text",
            "retweeted_status.full_text",
            "retweeted_status.text",
        ),
        "author": ("user.screen_name",),
    },
    "X, API v2": {
        "whole": ("note_tweet.text", "note_post.text"),
        "original": ("retweet_text",),
        "author": ("author.username", "author.userName"),
        "reply_to_author": ("in_reply_to_user.username",),
        "reply_to": ("referenced_tweets.replied_to.id", "referenced_posts.replied_to.id"),
        "repost": (
            "referenced_tweets.retweeted.id",
            "referenced_posts.retweeted.id",
            "referenced_posts.reposted.id",
        ),
    },
    "X, in a browser": {
        "text": ("legacy.full_text",),
        "whole": (_NOTE,),
        "original": tuple(
            f"{_REPOSTED}{wrapper}.{path}"
            for path in (_NOTE, "legacy.full_text")
            for wrapper in ("", ".tweet")
        ),
        "id": ("rest_id", "legacy.id_str"),
        "time": ("legacy.created_at",),
        "author": (
            "core.user_results.result.core.screen_name",
            "core.user_results.result.legacy.screen_name",
        ),
        "reply_to": ("legacy.in_reply_to_status_id_str",),
        "reply_to_author": ("legacy.in_reply_to_screen_name",),
    },
    "snscrape": {
        "original": ("retweetedTweet.rawContent", "retweetedTweet.content"),
        "author": ("user.username",),
        "reply_to_author": ("inReplyToUser.username",),
    },
    "Bluesky": {
        "text": ("record.text",),
        "id": ("uri",),
        "time": ("record.createdAt", "record.created_at"),
        "author": ("author.handle",),
        "reply_to": ("record.reply.parent.uri", "reply.parent.uri"),
        "repost": ("reason.by.handle",),
    },
    "Mastodon": {"author": ("account.acct",), "repost": ("reblog.id",)},
    "Facebook": {"author": ("from.name",)},
    "Reddit": {"reply_to": ("parent_id",)},
}
# Columns that only X's records have.
X_MARKS = (
    *("id str", "tweet id", "status id", "rest id", "edit history tweet ids", "conversation id"),
    *("edit history post ids", "referenced tweets", "referenced posts", "retweet count"),
    *("author id", "public metrics", "note tweet", "note post"),
)


@cache
def paths(part: str) -> tuple[str, ...]:
    return tuple(path for shape in SHAPES.values() for path in shape.get(part, ()))
