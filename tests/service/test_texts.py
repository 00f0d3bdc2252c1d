import csv
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from airline_sentiment.inference.columns import SCHEMA
from airline_sentiment.service.limits import MAX_CHARACTERS, MAX_JSON_BYTES, MAX_TEXTS


@pytest.fixture(scope="module")
def tweets(sample_file):
    with sample_file.open(encoding="utf-8", newline="") as file:
        return [row["text"] for row in csv.DictReader(file)][:200]


def predict(client, texts):
    response = client.post("/predict", content=json.dumps({"texts": texts}))
    return response.raise_for_status().json()["predictions"]


def test_predictions_equal_the_commands(client, cli, small_model, tweets):
    texts = [*tweets, " ", "完全に知らない言葉"]
    printed = cli("predict", "--model", small_model, "--format=json", "--text", *texts).stdout
    expected = [{name: row[name] for name in SCHEMA.names} for row in json.loads(printed)]
    assert predict(client, texts) == expected


def test_an_explanation_equals_the_commands(client, cli, small_model):
    text = "@Zipwren three hours late and my bag is lost"
    printed = cli("explain", text, "--model", small_model, "--json").stdout
    assert client.post("/explain", json={"text": text}).json() == json.loads(printed)


def test_each_of_many_clients_gets_its_own_answer(client, tweets):
    with ThreadPoolExecutor(32) as pool:
        answers = list(pool.map(lambda text: predict(client, [text])[0], tweets))
    assert answers == [pytest.approx(row, abs=2e-6) for row in predict(client, tweets)]


def test_odd_texts_are_answered(client):
    missing, halved, whole = predict(client, [None, "late \ud83d", "late ?"])
    assert (missing["pred_sentiment"], missing["pred_note"]) == (None, "empty")
    assert halved == whole
    assert predict(client, []) == []
    assert client.post("/explain", content=rb'{"text": "a \ud83d"}').json()["text"] == "a ?"


def test_requests_at_the_limits_are_answered(client):
    longest = "late " * (MAX_CHARACTERS // 5)
    assert len(predict(client, ["late"] * MAX_TEXTS)) == MAX_TEXTS
    assert predict(client, [longest])[0]["pred_note"] == "truncated"
    assert len(client.post("/explain", json={"text": longest}).json()["words"]) == len(longest) / 5


REFUSED = {
    "too many": ("/predict", json.dumps({"texts": ["secret"] * (MAX_TEXTS + 1)}), "10000"),
    "too long": ("/predict", json.dumps({"texts": ["", "secret" * MAX_CHARACTERS]}), "texts.1"),
    "too long to explain": ("/explain", json.dumps({"text": "secret" * MAX_CHARACTERS}), "100000"),
    "no list": ("/predict", '{"texts": "secret"}', "list"),
    "no string": ("/predict", '{"texts": [{"secret": NaN}]}', "string"),
    "wrong key": ("/explain", '{"secret": "secret"}', "required"),
    "no object": ("/predict", '["secret"]', "body"),
    "cut": ("/predict", '{"texts": ["secret', "not valid JSON"),
    "not UTF-8": ("/predict", b'{"texts": ["secret \xe9"]}', "UTF-8"),
    "deep": ("/predict", "[" * 100_000, "not valid JSON"),
    "empty": ("/explain", "", "not valid JSON"),
}


@pytest.mark.parametrize(("path", "body", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_the_cause_and_quotes_no_text(client, path, body, cause):
    response = client.post(path, content=body)
    assert response.status_code == 422
    assert cause in response.json()["detail"]
    assert "secret" not in response.text


@pytest.mark.parametrize("path", ["/predict", "/explain", "/files/predict"])
def test_a_declared_size_is_refused_before_the_body_comes(service, path):
    connection = service.begin(path, 2**30)
    assert connection.getresponse().status == 413
    connection.close()


def test_a_chunked_body_is_counted(client):
    response = client.post("/predict", content=iter([b" " * MAX_JSON_BYTES, b'{"texts": []}']))
    assert response.status_code == 413
    assert "4 MB" in response.json()["detail"]


def test_health_names_the_model(client, small_model):
    manifest = json.loads((small_model / "manifest.json").read_text())
    named = {"model": manifest["name"], "checksum": manifest["files"]["model.onnx"]}
    assert client.get("/health").json() == {"status": "ok", **named}


def test_openapi_describes_what_is_sent(client):
    description = client.get("/openapi.json").json()
    schemas = description["components"]["schemas"]
    request = description["paths"]["/predict"]["post"]["requestBody"]["content"]
    assert request["application/json"]["schema"]["properties"]["texts"]["maxItems"] == MAX_TEXTS
    assert list(schemas["Prediction"]["properties"]) == list(predict(client, ["late"])[0])
    explanation = client.post("/explain", json={"text": "late"}).json()
    assert set(schemas["Explanation"]["properties"]) == set(explanation)
    assert client.get("/docs").status_code == client.get("/redoc").status_code == 404
