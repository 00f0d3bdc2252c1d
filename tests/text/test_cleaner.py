import pytest
from hypothesis import given
from hypothesis import strategies as st

from airline_sentiment.support.arrays import strings
from airline_sentiment.text.cleaner import STEPS, Cleaner

RECIPE = "urls html usernames hashtags punctuation contractions elongations slang symbols"
KNOWN = 2 * ["why so good cool ever done great service awful flight cancelled luggage god lose"]
KNOWN += ["good"]


def clean(steps, *texts):
    cleaner = Cleaner.fit(steps.split(), KNOWN)
    return [" ".join(words) for words in cleaner(strings(texts)).to_lists()]


@pytest.mark.parametrize(
    ("steps", "text", "expected"),
    [
        (
            RECIPE,
            "@ZipAir I didn't pack... Must mean I need another bag!",
            "i did not pack must mean i need another bag exclamationmark",
        ),
        (RECIPE, 'paid $25 &amp; got "2" bags???', "paid got bags questionmark"),
        (RECIPE, '<a href="http://x.example/a">see</a><br>this #NotHappy', "see this"),
        (RECIPE, "the U.S. desk, cause unknown, Mar. 3", "the us desk cause unknown mar"),
        (RECIPE, "İ don't", "i do not"),
        (RECIPE, "isn’t can´t won&#39;t dont", "is not can not will not do not"),
        (RECIPE, "we were ill and its shed", "we were ill and its shed"),
        (RECIPE, "whyyyy soooo goood, cool", "why so good cool"),
        (RECIPE, "thx u r gr8", "thanks you r great"),
        (f"{RECIPE} stop_words", "it isn't the best, no nor never", "not best no nor never"),
        ("urls", "see https://t.co/don't😤 www.x.example/a now", "see 😤 now"),
        ("url_marks", "see HTTPS://t.co/a", "see weblink"),
        ("username_marks", "@Air ask @you_2!", "@ ask @ !"),
        ("html emoticons", "3 < 4 and 5 > 2 &lt;3", "3 < 4 and 5 > 2 heart"),
        ("", "gate😤😤ok 🙌🏾 ❤️", "gate 😤 😤 ok 🙌 ❤"),
        ("", "𝐛𝐚𝐝\u00a0ＦＯＯＤ\u200b…", "bad food …"),
        ("emoji", "late😡", "late enraged face"),
        ("emoticons", "ok:) :-( :D", "ok smiley frown grin"),
        ("emoticons", "8:30 gate:D4 http://a", "8 : 30 gate : d4 http : / / a"),
        ("numbers", "UA123 at 8:30, 2.5hrs", "ua 0 at 0 , 0 hrs"),
        ("hashtag_words", "#sodone #GreatService #qzx", "so done great service qzx"),
        ("spelling", "flihgt cancleled lugage bose sole", "flight cancelled luggage bose sole"),
        ("accents", "Retrasó grüße sœur İ", "retraso grusse soeur i"),
        ("scores", "0/10, 3/5 10/10 on 3/10/26", "lowscore , midscore highscore on 3 / 10 / 26"),
        ("large_numbers", "2 bags, 45 min, UA1234 at 8:30", "2 bags , 00 min , ua 0000 at 0000"),
        ("elisions apostrophes", "l'avion qu'il isn't dont", "l avion qu il is not dont"),
        ("kin", "luggages cancellare servant", "luggage cancelled servant"),
        ("stem", "delayed flights", "delay flight"),
    ],
)
def test_steps(steps, text, expected):
    assert clean(steps, text) == [expected]


def test_steps_run_in_one_order_however_they_are_listed():
    assert clean("symbols punctuation", "why?") == ["why questionmark"]


CLEANERS = [
    Cleaner.fit(steps, KNOWN)
    for steps in (RECIPE.split(), [s for s in STEPS if s not in ("hashtags", "symbols", "stem")])
]
BITS = [
    "@a",
    "#sodone",
    "don’t",
    "http://t.co/x",
    "😤",
    " ",
    "\n",
    "!",
    "&amp;",
    ":)",
    "flihgt",
    "xD",
]
TEXTS = st.lists(st.sampled_from(BITS) | st.text(max_size=5), max_size=8).map("".join)


@given(st.lists(TEXTS, max_size=6), st.sampled_from(CLEANERS))
def test_a_text_is_cleaned_the_same_alone_and_in_a_column(texts, cleaner):
    together = cleaner(strings(texts)).to_lists()
    assert together == [cleaner(strings([text])).to_lists()[0] for text in texts]
    assert all(word and word == "".join(word.split()) for words in together for word in words)


@given(st.lists(st.sampled_from(BITS), max_size=8).map(" ".join), st.sampled_from(CLEANERS))
def test_letter_case_and_apostrophes_do_not_count(text, cleaner):
    plain, loud = cleaner(strings([text.replace("’", "'"), text.upper()])).to_lists()
    assert plain == loud
