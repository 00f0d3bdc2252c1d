import gzip
import json
import re
import shutil
import subprocess
from pathlib import Path

import httpx
import pandas as pd
import psutil
import pytest

MANUAL = Path(__file__).parents[2] / "docs" / "service.md"


@pytest.fixture(autouse=True)
def nothing_is_kept(service):
    yield
    service.wait_for_files("*", 0)


def test_a_scored_file_equals_the_commands(client, cli, small_model, sample_file, tmp_path):
    cli("predict", sample_file, "--model", small_model, "--output", tmp_path / "scored.csv")
    response = client.post("/files/predict", content=gzip.compress(sample_file.read_bytes()))
    assert response.content == (tmp_path / "scored.csv").read_bytes()
    assert json.loads(response.headers["X-Messages"])[-1].startswith("Scored ")


def test_the_manuals_requests_work(service, sample_file, tmp_path):
    if not shutil.which("curl"):
        pytest.skip("The manual's examples need `curl` on the PATH.")
    shutil.copy(sample_file, tmp_path / "tweets.csv")
    script = "\n".join(re.findall(r"^curl .*", MANUAL.read_text(), re.MULTILINE))
    script = "export no_proxy=127.0.0.1\n" + script.replace("http://127.0.0.1:8000", service.url)
    done = subprocess.run(["sh", "-ec", script], cwd=tmp_path, capture_output=True, check=True)
    assert done.stdout.count(b"pred_sentiment") == 3
    assert len(pd.read_excel(tmp_path / "scored.xlsx", engine="openpyxl")) == len(
        pd.read_csv(sample_file)
    )
    assert "tweets.csv" in (tmp_path / "dashboard.html").read_text()


def test_an_unclear_column_is_a_question(client):
    file = "id,what's said,--help\n1,a,late again\n"
    asked = client.post("/files/predict", content=file)
    assert asked.status_code == 422
    assert asked.json()["option"] == "text_column"
    assert asked.json()["choices"] == ["id", "what's said", "--help"]
    answered = client.post("/files/predict", params={"text_column": "--help"}, content=file)
    assert "pred_sentiment" in answered.text


def test_choices_are_the_columns_as_they_are_named(client):
    names = ["--encoding", "What did you think of your flight with us, from check-in to landing?"]
    file = json.dumps(dict.fromkeys(names, "late"))
    asked = client.post("/files/predict", params={"text_column": "Error: x"}, content=file).json()
    assert (asked["option"], asked["choices"]) == ("text_column", names)


@pytest.mark.parametrize(
    ("query", "file", "option"),
    [
        ("time_zone=Mars", b"text\nlate\n", "time_zone"),
        ("date_order=any", b"text\nlate\n", "date_order"),
        ("airline_column=a", b"text,--encoding\nlate,1\n", "airline_column"),
        ("", "text\nрейс\n".encode("cp1251"), "encoding"),
    ],
)
def test_a_refusal_names_the_option_that_settles_it(client, query, file, option):
    assert client.post(f"/files/summarize?{query}", content=file).json()["option"] == option


def test_a_name_is_only_a_name(client):
    response = client.post("/files/predict", params={"name": "../../é\r\n.csv"}, content=b"")
    assert response.status_code == 422
    assert response.json()["detail"].startswith("Cannot read é__.csv: it is empty")


@pytest.mark.parametrize("query", ["format=exe", "colour=red", "encoding=a%00b"])
def test_a_wrong_parameter_is_named(client, query):
    response = client.post(f"/files/predict?{query}", content="text\nlate\n")
    assert response.status_code == 422
    assert query.split("=")[0] in response.json()["detail"]


def test_a_full_desk_turns_files_away_and_still_answers_texts(service, client):
    uploads = [service.begin("/files/predict", 1000, b"text\nlate\n") for _ in range(8)]
    service.wait_for_files("*/upload/tweets", 8)
    turned_away = client.post("/files/predict", content="text\nlate\n")
    answered = client.post("/predict", json={"texts": ["late"]})
    for upload in uploads:
        upload.close()
    assert (turned_away.status_code, answered.status_code) == (503, 200)
    assert "Retry-After" in turned_away.headers


def test_the_work_ends_when_its_client_leaves(service):
    file = gzip.compress(b"text\n" + b"late again\n" * 2_000_000)
    upload = service.begin("/files/predict?format=jsonl", len(file), file)
    service.wait_for_files("*/.draft-*", 1)
    [command] = psutil.Process(service.process.pid).children()
    with next(service.scratch.glob("*/messages")).open() as messages:
        upload.close()
        command.wait(60)
        assert "Scored" not in messages.read()


def test_files_are_scored_by_the_model_that_was_loaded(start_service, small_model, tmp_path):
    folder = shutil.copytree(small_model, tmp_path / "model")
    with start_service(folder) as own:
        shutil.rmtree(folder)
        url = f"{own.url}/files/predict"
        assert httpx.post(url, content="text\nlate\n", timeout=120, trust_env=False).is_success
