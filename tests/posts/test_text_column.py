import pytest

from airline_sentiment.errors import UserError

SAID = ["my bag never came", "lovely crew this morning", "is there wifi on board?", "so very late"]


def table(header, *columns):
    rows = [",".join(cells) for cells in zip(*columns, strict=True)]
    return "\n".join([header] * bool(header) + rows) + "\n"


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("tweet_id,tweet_created,TEXT", "TEXT"),
        ("id, Tweet-Text ", " Tweet-Text "),
        ("Snippet,Full Text,Sentiment", "Full Text"),
        ("content,rawContent", "rawContent"),
        ("tweet,retweet,pred_text", "tweet"),
        ("Opening Text,Hit Sentence", "Hit Sentence"),
        ("id,context,SentimentText", "SentimentText"),
        ("words", "words"),
        ("words,pred_sentiment,pred_note", "words"),
    ],
)
def test_by_name_alone(files, header, expected):
    assert files.read(header + "\n").text_column == expected


@pytest.mark.parametrize(
    ("header", "others"),
    [
        ("Name,How was your flight with us today?", ["Al", "Bo", "Cy", "Di"]),
        ("No.,Please tell us what went well and what did not.", ["1", "2", "3", "4"]),
        ("text,Verbatim", ["yes", "no", "yes", "no"]),
        ("Content,Said", ["Photo post", "Video", "Link post", "Video"]),
        ("comment,Said", ["", "", "", ""]),
        ("user_description,Said", [f"dad of {n} and keen runner" for n in range(4)]),
        ("Queue,Said", ["Lost and damaged bags"] * 4),
        ("", ["message"] * 4),
        ("", [f"2026-03-0{n + 1}" for n in range(4)]),
    ],
)
def test_the_one_column_of_sentences(files, header, others):
    assert files.read(table(header, others, SAID)).texts == SAID


def test_a_usual_name_settles_two_columns_of_sentences(files):
    notes = [f"agent {n} will call back" for n in range(4)]
    assert files.read(table("Notes,Message", notes, SAID)).texts == SAID
    with pytest.raises(UserError, match=r"'Notes' \(such as 'agent 0 .*'Said' \(such as 'my bag"):
        files.read(table("Notes,Said", notes, SAID))


@pytest.mark.parametrize(
    ("header", "given", "listed"),
    [
        ("id,text,message", None, "'text', 'message'"),
        ("tweet_id,tweet_created", None, "'tweet_id', 'tweet_created'"),
        ("tweet_id", None, "'tweet_id'"),
        ("id,n,pred_text", None, "'id', 'n', 'pred_text'"),
        ("id,text", "body", "'id', 'text'"),
    ],
)
def test_doubt_lists_the_candidates(files, header, given, listed):
    with pytest.raises(UserError, match=f"`text_column`: {listed}"):
        files.read(header + "\n", text_column=given)


def test_one_sentence_in_every_row_is_not_the_text(files):
    posts = [f"@SkyAir {it}" for it in SAID]
    assert files.read(table("Message,Said", ["the record was saved"] * 4, posts)).texts == posts


@pytest.mark.parametrize(
    ("above", "row"),
    [
        ("0,1\n", "7,{}"),
        ("Ann,Why is my flight late again?\n", "Bo,{}"),
    ],
)
def test_numbers_are_a_header_and_a_travellers_question_is_none(files, above, row):
    read = files.read(above + "".join(row.format(it) + "\n" for it in SAID))
    assert read.texts == ["Why is my flight late again?"] * ("Why" in above) + SAID


def test_a_short_export_above_a_wider_one_is_no_title(files):
    wider = "".join(f"2,{it},en\n" for it in SAID)
    assert (
        files.read(f"id,text\n1,@SkyAir first of all\nid,text,lang\n{wider}").texts[0]
        == "@SkyAir first of all"
    )


@pytest.mark.parametrize(
    "labels",
    [
        ",Open-Ended Response\n",
        'Response ID,Tell us why.\n"{""ImportId"":""id""}","{""ImportId"":""Q1""}"\n',
    ],
)
def test_a_survey_tools_labels_are_no_rows(files, labels):
    answers = "".join(f"{1180 + at},{it}\n" for at, it in enumerate(SAID))
    assert files.read(f"id,Any comments?\n{labels}{answers}").texts == SAID


def test_two_columns_with_the_same_texts_need_no_question(files):
    assert files.read(table("textDisplay,textOriginal", SAID, SAID)).texts == SAID
