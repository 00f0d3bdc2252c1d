import errno
from concurrent.futures import ThreadPoolExecutor

import pytest

from airline_sentiment import UserError
from airline_sentiment.support.atomic import replacing_entries, replacing_file


def contents(folder):
    return {path.name: path.read_text() for path in folder.glob("[!.]*")}


@pytest.mark.parametrize(
    ("failure", "seen"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "full"), UserError)],
)
def test_a_failure_leaves_the_earlier_result_and_no_litter(failure, seen, tmp_path):
    (tmp_path / "a").write_text("old")
    with pytest.raises(seen), replacing_file(tmp_path / "a") as draft:
        draft.write_text("half")
        raise failure
    for folder in (tmp_path, tmp_path / "new"):
        with pytest.raises(seen), replacing_entries(folder) as draft:
            (draft / "a").write_text("half")
            raise failure
    assert [path.name for path in tmp_path.iterdir()] == ["a"]
    assert contents(tmp_path) == {"a": "old"}


def test_a_folder_keeps_the_users_own_files(tmp_path):
    for name in ("result", "stale", "notes"):
        (tmp_path / name).write_text("old")
    with replacing_entries(tmp_path, stale=["stale"]) as draft:
        (draft / "result").write_text("new")
    assert contents(tmp_path) == {"result": "new", "notes": "old"}


def test_writers_into_one_folder_do_not_mix(tmp_path):
    def write(mark):
        with replacing_entries(tmp_path) as draft:
            for name in "abcdefgh":
                (draft / name).write_text(mark)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, "12345678"))
    assert len(contents(tmp_path)) == 8
    assert len(set(contents(tmp_path).values())) == 1


def test_a_private_file_stays_private_and_a_link_stays_a_link(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    with replacing_file(tmp_path / "link") as draft:
        draft.write_text("new")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "real").read_text() == "new"
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600
