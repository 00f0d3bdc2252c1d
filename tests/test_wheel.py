import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_a_wheel_trains_and_predicts_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")

    [notice] = (tmp_path / "site").glob("*.dist-info/licenses/NOTICE")
    assert "CrowdFlower" in notice.read_text()
    shipped = tmp_path / "site/airline_sentiment/pretrained"
    assert (shipped / "best/NOTICE").read_text() in notice.read_text()
    assert "Apache" in (shipped / "open/NOTICE").read_text()

    def run(*args):
        env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        return subprocess.check_output([sys.executable, *args], cwd=tmp_path, env=env, text=True)

    assert str(tmp_path) in run("-c", "import airline_sentiment as a; print(a.__file__)")
    assert "Report:" in run("-m", "airline_sentiment", "train", "--config", "quickstart")
    for model in ([], ["--model", "open"], ["--model", "runs/quickstart/model"]):
        shown = run("-m", "airline_sentiment", "predict", *model, "--text", "you lost my bag again")
        assert "pred_sentiment   negative" in shown
