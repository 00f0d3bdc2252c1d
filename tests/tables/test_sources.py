"""Encodings, compression, standard input, and files that are not what they claim."""

import bz2
import gzip
import io
import lzma
import random
import subprocess
import sys
import zipfile

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from airline_sentiment.errors import UserError
from airline_sentiment.posts.reader import open_posts
from airline_sentiment.tables.table import CHUNK_BYTES as BLOCK
from airline_sentiment.tables.table import CHUNK_ROWS

TEXT = "the café wasn’t “great” – €5"
CSV = f"id,text\r\n1,{TEXT}\r\n"
ASCII = b"id,text\n" + b"1,%b\n" % (b"plain " * 50) * (BLOCK // 280)  # Longer than one block.


def zipped(content, names=("tweets.csv",)):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name in names:
            archive.writestr(name, content)
    return out.getvalue()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_need_no_flag(files, encoding):
    assert files.read(CSV.encode(encoding)).rows == [["1", TEXT]]


@pytest.mark.parametrize("text", ["café", "señor", "São Paulo £5", "wait…", "Zürich ½", "è ì ò"])
def test_a_little_windows_1252(files, text):
    assert files.read(f"id,text\n1,{text}".encode("cp1252")).texts == [text]


@pytest.mark.parametrize("text", ["atenção, informações", "£££ ………", "¡¡¡Él llegó!!!", "größer"])
def test_windows_1252_with_accents_side_by_side(files, text):
    assert files.read(f"id,text\n1,the sign said {text}\n".encode("cp1252")).texts[0].endswith(text)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_ascii_for_the_first_megabytes(files, encoding):
    assert files.read(ASCII + f"2,{TEXT}\n".encode(encoding)).texts[-1] == TEXT


def test_the_first_accent_lies_across_two_blocks(files):
    assert files.read(ASCII[: BLOCK - 1] + "é\n".encode()).texts[-1].endswith("é")


@pytest.mark.parametrize("padding", range(2))
def test_long_utf_16_full_of_emoji(files, padding):
    text = "a" * padding + "😡" * 99 + " !"
    assert set(files.read(("text\n" + f"{text}\n" * 400).encode("utf-16")).texts) == {text}


@pytest.mark.parametrize(
    "content",
    [
        b"id,text\n1,bad \xff\n2," + TEXT.encode(),
        CSV.encode() + ASCII + b"2,caf\xe9 au lait\n",
        CSV.encode("cp1252") + ASCII + CSV.encode(),
        "text\nмой багаж потерян, спасибо за задержку рейса\n".encode("cp1251"),
        "text\nрейс\n".encode("cp1251"),
        "text\n我的行李丢了\n".encode("gbk"),
    ],
    ids=[
        *("bad byte", "late bad byte", "mixed", "cyrillic", "one cyrillic word"),
        "chinese",
    ],
)
def test_nothing_is_garbled(files, content):
    with pytest.raises(UserError, match="`encoding`"):
        files.read(content)


def test_a_few_words_of_another_script_among_english_come_with_a_notice(files):
    read = files.read(ASCII[:9000] + "мой багаж\n".encode("cp1251") + ASCII[8:9000])
    assert "read as Windows-1252" in read.problems and "`encoding`" in read.problems


def test_the_encoding_flag(files):
    assert files.read("text\nрейс\n".encode("cp1251"), encoding="cp1251").texts == ["рейс"]
    with pytest.raises(UserError, match="the caf' is not valid utf-8"):
        files.read(CSV.encode("cp1252"), encoding="utf-8")
    with pytest.raises(UserError, match="no encoding 'base64'"):
        files.read(CSV, encoding="base64")


PACKERS = [
    gzip.compress,
    bz2.compress,
    lzma.compress,
    zipped,
    lambda it: pa.compress(it, "zstd", True),
]


@pytest.mark.parametrize("pack", PACKERS)
def test_compression_is_told_by_content(files, pack):
    assert files.read(pack(CSV.encode())).texts == [TEXT]
    with pytest.raises(UserError, match="cut short or damaged"):
        files.read(pack(CSV.encode())[:-12])


@pytest.mark.parametrize("name", ["a.parquet", "a.xlsx"])
def test_mislabelled_compressed_and_cut(files, name):
    content = files.write({"text": [TEXT]}, name).read_bytes()
    assert files.read(content).texts == files.read(gzip.compress(content)).texts == [TEXT]
    with pytest.raises(UserError, match="cut short or damaged"):
        files.read(content[:-40], name)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (random.Random(0).randbytes(5000), "not a table"),
        (bytes(5000), "binary data"),
        (b"<!DOCTYPE html><p>Sign in", "web page"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture, not a table"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture, not a table"),
        (b'<svg xmlns="a"><text>late again</text></svg>', "a picture, not a table"),
        (b'<?xml version="1.0"?>\n<!-- drawn -->\n<svg/>', "a picture, not a table"),
        (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n", "a document, not a table"),
        (zipped(CSV, ["a.csv", "b.csv"]), "holds 2 files"),
        (zipped("<a/>", ["[Content_Types].xml", "word/document.xml"]), "not a table"),
    ],
    ids=range(12),
)
def test_what_is_no_table_is_refused(files, content, message):
    with pytest.raises(UserError, match=f"tweets.csv: .*{message}"):
        files.read(content)


def test_a_missing_file_and_a_folder(files):
    for path in (files.folder / "missing.csv", files.folder):
        with pytest.raises(UserError, match="Check the path"):
            files.open(path)


def test_chunks_are_bounded_and_progress_grows(files):
    path = files.save(b"id,text\n" + b"1,a\n" * 50_000 + b"2,%b\n" % (b"a" * 9000) * 1000)
    with open_posts(path) as reader:
        seen = [(len(it.rows), it.rows.nbytes, reader.fraction_read) for it in reader]
    rows, sizes, fractions = zip(*seen, strict=True)
    assert (sum(rows), list(fractions)) == (51_000, sorted(fractions))
    assert max(rows) <= CHUNK_ROWS < 50_000 and max(sizes) < 3 * BLOCK and fractions[0] < 1


def test_parquet_chunks_are_bounded_though_one_long_text_repeats(files):
    with open_posts(files.write({"text": ["a" * 50_000] * 400}, "a.parquet")) as reader:
        assert max(chunk.rows.get_total_buffer_size() for chunk in reader) < 3 * BLOCK


def test_parquet_texts_stored_as_bytes(files):
    assert files.open(files.write({"text": [TEXT.encode()]}, "a.parquet")).texts == [TEXT]
    with pytest.raises(UserError, match="not UTF-8"):
        files.open(files.write({"text": [TEXT.encode(), b"\xff"]}, "a.parquet"))


def test_a_pipe_in_and_out_without_pandas(tmp_path):
    program = """if True:
        import sys
        from airline_sentiment.tables import write_table
        from airline_sentiment.posts.reader import open_posts
        steps = ["-", *(f"{sys.argv[1]}/a.{it}" for it in ("parquet", "csv", "json")), "-"]
        for source, target in zip(steps, steps[1:]):
            with open_posts(source) as reader, write_table(target) as writer:
                for chunk in reader:
                    writer.write(chunk.rows)
        assert not {"pandas", "rustpy_xlsxwriter"} & set(sys.modules)
    """
    tweets = '{"text": "=é <U+2615>", "n": 1, "truncated": true, "note_tweet": {}}\n?\n{"n": 0.5}'
    done = subprocess.run(
        [sys.executable, "-c", program, tmp_path], input=tweets.encode(), capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
    assert done.stdout.decode().splitlines()[1] == '"\'=é <U+2615>","1","true","{}"'


def test_a_tweet_that_reads_like_a_header_costs_no_rows(tmp_path):
    (tmp_path / "lines.csv").write_text("my bag is lost.\nfeedback\nlovely crew!\n")
    with open_posts(tmp_path / "lines.csv") as reader:
        assert sum(len(chunk.texts) for chunk in reader) == 3


def test_a_time_zone_that_does_not_exist_is_named(tmp_path):
    times = pa.array([0], pa.timestamp("ms", "Mars/Olympus"))
    pq.write_table(pa.table({"text": ["late"], "at": times}), tmp_path / "odd.parquet")
    with pytest.raises(UserError, match="Mars"), open_posts(tmp_path / "odd.parquet") as reader:
        list(reader)
