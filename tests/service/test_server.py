import json
import signal
import subprocess
import sys

import httpx
import pytest

# The real service, with a network that fails on two texts and never ends on many.
TROUBLED = """
import sys, threading
from airline_sentiment.inference.runtime import Network
from airline_sentiment.serve import main, run

answer = Network.__call__

def troubled(network, ids):
    if len(ids) == 2:
        raise ValueError("a SECRET tweet".lower())
    if len(ids) > 1000:
        sys.stdout.write("stuck\\n")
        sys.stdout.flush()
        threading.Event().wait()
    return answer(network, ids)

Network.__call__ = troubled
run(main)
"""


def post(service, texts):
    return httpx.post(f"{service.url}/predict", json={"texts": texts}, timeout=60, trust_env=False)


def test_small_requests_pass_large_ones(start_service):
    body = json.dumps({"texts": ["late again"] * 2000}).encode()
    with start_service(program=["-c", TROUBLED]) as service:
        large = [service.begin("/predict", len(body), body) for _ in range(5)]
        assert [service.process.stdout.readline() for _ in range(2)] == ["stuck\n"] * 2
        assert post(service, ["late"]).status_code == 200
        for connection in large:
            connection.close()


def test_the_log_holds_no_tweet_even_after_a_failure(start_service):
    with start_service(program=["-c", TROUBLED]) as service:
        statuses = [
            post(service, texts).status_code for texts in (["secret"], "secret", ["a", "b"])
        ]
        service.process.send_signal(signal.SIGINT)
        log, _ = service.process.communicate(timeout=60)
    assert statuses == [200, 422, 500]
    assert "ValueError" in log
    assert "secret" not in log
    assert "/predict" not in log


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_in_mid_upload_is_clean(start_service, stop):
    with start_service() as service:
        upload = service.begin("/files/predict", 1000, b"text\nlate\n")
        service.wait_for_files("*/upload/tweets", 1)
        service.process.send_signal(stop)
        log, _ = service.process.communicate(timeout=60)
        upload.close()
    assert service.process.returncode == 0
    assert log.endswith("Stopped.\n")
    assert "Error" not in log
    assert not list(service.scratch.iterdir())


def test_a_mistake_is_one_line(cli, service, small_model, tmp_path):
    for flags, cause in [
        (["--model", small_model, "--port", service.port], "already in use"),
        (["--model", small_model, "--port", 70000], "no port 70000"),
        (["--model", tmp_path, "--port", 0], "manifest.json is missing"),
    ]:
        [line] = cli("serve", *flags, status=2, timeout=60).stderr.splitlines()
        assert cause in line


def test_a_missing_extra_is_named():
    code = "import sys; sys.modules['fastapi'] = None; from airline_sentiment import serve as s"
    command = [sys.executable, "-c", f"{code}; s.run(s.main)", "--port=0"]
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)
    assert done.returncode == 2
    assert 'pip install ".[serve]"' in done.stderr
