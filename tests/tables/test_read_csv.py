import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airline_sentiment.errors import UserError

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)
ROWS = [["1", "@SkyAir late, again; why"], ["2", '@SkyAir she said "no"\nand left']]


def spelled(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def test_cells_stay_as_typed(files):
    read = files.read("id,zip,na,text\n1234567890123456789,007,NA, hi \n1e5,,null,TRUE\n")
    assert read.rows == [["1234567890123456789", "007", "NA", " hi "], ["1e5", "", "null", "TRUE"]]
    assert not read.problems


@pytest.mark.parametrize("name", ["a.csv", "a.tsv", "a.txt", "a.json", "a"])
@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r\r\n"])
def test_delimiters_and_line_endings(files, name, delimiter, ending):
    content = spelled([["id", "Text"], *ROWS], delimiter=delimiter, lineterminator=ending)
    assert files.read(content, name).rows == ROWS


@pytest.mark.parametrize(
    "above",
    ["sep=,\n", "\ufeff", "\n\n", "Tweets\n", "Export,,\n,,\n", "Content:,Tweets\nBrand:,Sky\n\n"],
)
def test_what_stands_above_the_header(files, above):
    read = files.read(above + "id,day,Full Text\n1,Monday,hello\n")
    assert (read.columns, read.texts) == (["id", "day", "Full Text"], ["hello"])


def test_a_title_above_unusual_names(files):
    read = files.read("Survey\nwho,words\nAl,good\nBo,bad\n", text_column="Words")
    assert read.texts == ["good", "bad"]
    assert "Title rows" in read.problems


def test_a_cell_that_reads_like_a_header_is_data(files):
    assert files.read(",kind,text\n1,Tweet,text\n2,Tweet,hi\n").texts == ["text", "hi"]


def test_without_a_header_columns_are_numbered(files):
    content = "0,1467810369,@SkyAir bad\n4,1467810370,@SkyAir good\n"
    assert files.read(content, text_column="column_3").texts == ["@SkyAir bad", "@SkyAir good"]


def test_repeated_and_empty_names(files):
    read = files.read(",a,a,,text\n1,2,3,4,hi\n")
    assert read.columns == ["", "a", "a_3", "column_4", "text"]
    assert "repeats" in read.problems


def test_a_header_alone_is_an_empty_table(files):
    for content in ("id,text", "id,text\r\n\r\n"):
        read = files.read(content)
        assert (read.columns, read.rows) == (["id", "text"], [])


def test_blank_rows_go_and_blank_texts_stay(files):
    read = files.read('id,text\n\n1,\n,\n  \n"",""\n2,hi\n\n')
    assert read.rows == [["1", ""], ["2", "hi"]]
    assert "Empty rows were left out" in read.problems


@pytest.mark.parametrize("header", ["text", "remarks"])
def test_one_column_keeps_blanks_and_commas(files, header):
    read = files.read(f'{header}\r\nlate, again\r\n\r\n""\r\n"a\nb"\r\ncold, wet')
    assert read.texts == ["late, again", "", "", "a\nb", "cold, wet"]
    assert not any(read.notes)


@pytest.mark.parametrize("name", ["a.txt", "a"])
def test_plain_lines(files, name):
    lines = ["great crew, thanks", '"on time", they said', "", "[sigh] late, again", "text"]
    assert files.read("\n".join(lines) + "\n", name).texts == lines


def test_a_first_line_that_is_a_tweet_is_no_header(files):
    assert files.read("@SkyAir late, again\n@SkyAir fine\n").texts[0] == "@SkyAir late, again"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_broken_lines_are_rows_with_their_numbers(files, ending):
    content = 'id,text,n\n1,"two\nlines",5\n2,too,many,cells\njunk\n3,short\n4,extra,6,,\n'
    read = files.read(content.replace("\n", ending))
    assert read.texts[1:] == ["2,too,many,cells", "junk", "short", "extra"]
    assert read.notes == [None, "unreadable", "unreadable", None, None]
    assert read.rows[1][0] == "2"
    assert [line.split()[1] for line in read.problems.splitlines()] == ["4", "5", "6"]


@pytest.mark.parametrize("last", ["3,c,z", '3,"c",z', '3,c,z"'])
def test_a_stray_quote_swallows_nothing(files, last):
    read = files.read(f'id,text,n\n1,"oops,x\n2,b,y\n{last}\n')
    assert read.texts == ['"oops', "b", "c"]
    assert read.notes == ["unreadable", None, None]
    assert "Line 2 has a quote" in read.problems


def test_quotes_that_were_never_escaped(files):
    read = files.read('id\ttext\n1\t"Best" airline\n2\tmy 22" bag\n')
    assert (read.texts, read.problems) == (['"Best" airline', 'my 22" bag'], "")


def test_a_file_cut_in_its_last_text(files):
    assert files.read("id,text,n\n1,whole,5\n2,ha").notes == [None, "truncated"]
    assert files.read('id,text\n1,whole\n2,"ha').notes == [None, "unreadable"]


def test_problems_are_bounded(files):
    read = files.read("id,text\n" + "1,fine\n1,too,many\n" * 500)
    assert len(read.rows) == 1000
    assert read.problems.endswith("and 480 more.")


def test_records_across_blocks(files):
    rows = [[str(number), "é😡 line\r\n" * 40] for number in range(12_000)]
    read = files.read(spelled([["id", "text"], *rows]) + "a,b,c\n")
    assert read.rows[:-1] == rows
    assert read.notes[-1] == "unreadable"
    assert f"Line {12_000 * 41 + 2} " in read.problems


def test_limits(files):
    assert len(files.read("id,text\n1," + "é" * 1_000_000).texts[0]) == 1_000_000
    with pytest.raises(UserError, match=r"row 2 has 1,000,001 characters"):
        files.read("id,text\n1,a\n2," + "a" * 1_000_001)
    with pytest.raises(UserError, match=r"line 2 is longer than the limit of 16 MB"):
        files.read("id,text\n1," + "a" * 17 * 2**20)
    with pytest.raises(UserError, match="2,000 columns"):
        files.read("text" + ",a" * 2000 + "\n")


@quick
@given(
    st.lists(st.text('a ,;\t"\r\n\0\\é\ufeff'), max_size=6),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_agrees_with_the_csv_module(files, texts, delimiter, quoting):
    rows = [[text.replace("\0\0", ""), str(number)] for number, text in enumerate(texts)]
    content = spelled([["text", "id"], *rows], delimiter=delimiter, quoting=quoting)
    if content.count("\0") <= 4:
        assert files.read(content).rows == rows


@quick
@given(st.sampled_from(["text", "id,text,n"]), st.text('ab,"\r\n \x1f', max_size=40))
def test_no_soup_loses_a_letter(files, header, soup):
    read = files.read(f"{header}\n{soup}")
    assert "".join(map("".join, read.rows)).count("a") >= soup.count("a")


def test_a_first_line_that_may_be_a_tweet_is_reported(files):
    assert "'great flight', is taken for" in files.read("great flight\nlost my bag\n").problems
    assert not files.read("Tweet\nlost my bag\n").problems


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("text_at", [0, 1])
def test_a_stray_quote_that_a_later_line_closes(files, delimiter, text_at):
    texts = ["fine", '"on time they said', "is there wifi", 'barely 17"', "thanks"]
    rows = [["text", "id"], *([text, str(n)] for n, text in enumerate(texts))]
    content = "\n".join(delimiter.join(row[:: -1 if text_at else 1]) for row in rows)
    assert files.read(content).texts == texts


def test_a_list_in_a_quoted_cell_stays_one_cell(files):
    text = "my list:\n1, the bag\n2, the seat\nthanks,bye"
    assert files.read(spelled([["id", "text"], ["7", text]])).texts == [text]


@quick
@given(st.lists(st.text('ab ,"\n\\'), max_size=4), st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_NONE]))
def test_backslash_escapes(files, texts, quoting):
    rows = [[str(n), f"a{text}"] for n, text in enumerate([' "said", so,\nthen', *texts])]
    dialect = {"doublequote": False, "escapechar": "\\", "quoting": quoting}
    assert files.read("id,text\n" + spelled(rows, lineterminator="\n", **dialect)).rows == rows


def test_a_backslash_at_the_end_of_an_ordinary_cell(files):
    rows = [["1", "well, :\\"], ["2", "so :\\"], ["3", 'a \\"b']]
    assert files.read(spelled([["id", "text"], *rows])).rows == rows


@pytest.mark.parametrize("start", ["", "\ufeff", "Our export\n", "sep=,\n"])
@pytest.mark.parametrize("header", ["id,text", '"id","text"', "text"])
def test_exports_that_were_joined(files, start, header):
    start = start if "," in header else ""
    export = f"{start}{header}\n{'1,' * (',' in header)}late again\n"
    read = files.read(export * 3)
    assert read.texts == ["late again"] * 3
    assert "Repeats of the header were left out: 2" in read.problems


def test_joined_exports_in_another_order_are_refused(files):
    with pytest.raises(UserError, match="another order"):
        files.read("id,text\n1,late\ntext,id\nfine,2\n")
