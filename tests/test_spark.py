import json
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pytest
from pyspark.sql import SparkSession
from pyspark.sql import functions as sql

from airline_sentiment import UserError
from airline_sentiment.inference.columns import SCHEMA
from airline_sentiment.spark import predict

pytestmark = pytest.mark.filterwarnings("ignore:PySpark does not yet fully support pandas")

MANUAL = Path(__file__).parents[1] / "docs" / "spark.md"
TEXTS = ["@Zipwren lost my bag again", "thank you, lovely crew 😍", None, " ", "x\ny"]


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    if not shutil.which("java"):
        pytest.skip("Spark needs Java 17 or later, and there is no `java` on the PATH.")
    settings = {
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.shuffle.partitions": "1",
        "spark.sql.warehouse.dir": str(tmp_path_factory.mktemp("warehouse")),
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        with SparkSession.builder.master("local[1]").config(map=settings).getOrCreate() as session:
            yield session


def predictions_of(frame):
    return frame.select(*SCHEMA.names).toArrow().to_pandas()


def test_the_manuals_job_equals_the_command(spark, cli, sample_file, tmp_path, monkeypatch):
    job = tmp_path / "score_tweets.py"
    job.write_text(re.search(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1])
    monkeypatch.setattr(sys, "argv", [str(job), str(sample_file), str(tmp_path / "scored")])
    runpy.run_path(str(job))
    cli("predict", sample_file, "--output", tmp_path / "command.parquet")

    ours, commands = (pd.read_parquet(tmp_path / name) for name in ("scored", "command.parquet"))
    assert list(ours) == list(commands)
    compared = ["tweet_id", "text", *SCHEMA.names, "pred_topics", "pred_urgent", "pred_language"]
    pd.testing.assert_frame_equal(ours[compared], commands[compared], atol=2e-6)


def test_the_model_reaches_workers_without_its_folder(spark, small_model, classifier, tmp_path):
    folder = shutil.copytree(small_model, tmp_path / "model")
    scored = predict(spark.createDataFrame(zip(TEXTS), "Tweet string"), model=folder)
    shutil.rmtree(folder)
    pd.testing.assert_frame_equal(predictions_of(scored), classifier.predict(TEXTS), atol=2e-6)


def test_a_worker_loads_a_model_once(spark, small_model):
    @sql.arrow_udf("array<long>")
    def reuses_and_loads(rows: pa.Array) -> pa.Array:
        from airline_sentiment.inference.classifier import _unpickled

        return pa.array([_unpickled.cache_info()[:2]] * len(rows))

    tasks = spark.range(6, numPartitions=6).withColumn("text", sql.col("id").cast("string"))
    predict(tasks, model=small_model).collect()
    reuses, loads = max(row[0] for row in tasks.select(reuses_and_loads("id")).collect())
    assert reuses >= 5
    assert loads <= 2  # The other is the shipped model, if an earlier test has used it.


def test_other_columns_stay_and_an_earlier_scoring_goes(spark, small_model):
    frame = spark.sql("select 'old', 7L, 'late', map('a', array(1.5)), parse_json('[1]'), null")
    frame = frame.toDF("pred_note", "scored", "what.they `said`", "twin", "twin", "column_0")
    scored = predict(frame, "what.they `said`", small_model)
    assert scored.dtypes[:5] == frame.dtypes[1:]
    assert scored.columns[5:] == SCHEMA.names
    assert str(scored.first()[:5]) == str(frame.first()[1:])


def test_full_texts_are_found_as_the_command_finds_them(spark, cli, small_model, tmp_path):
    tweets = [
        {"text": "RT @a: tha…", "retweeted_status": {"text": "thank you, lovely crew"}},
        {"text": "my bag…", "truncated": True, "extended_tweet": {"full_text": "my bag is lost"}},
        {"text": "RT @a: the flight was…"},
    ]
    source, output = tmp_path / "tweets.jsonl", tmp_path / "command.parquet"
    source.write_text("".join(f"{json.dumps(tweet)}\n" for tweet in tweets))
    cli("predict", source, "--output", output, "--model", small_model)
    ours = predictions_of(predict(spark.read.json(str(source)), model=small_model))
    pd.testing.assert_frame_equal(ours, pd.read_parquet(output)[SCHEMA.names], atol=2e-6)


@pytest.mark.parametrize(
    ("value", "has_label"), [("string(X'6C61746520FF')", True), ("null", False)]
)
def test_odd_values_keep_their_row(spark, small_model, value, has_label):
    row = predict(spark.sql(f"select {value} as text"), model=small_model).first()
    assert (row.pred_sentiment is not None) == has_label


def test_a_stream_is_scored(spark, small_model, tmp_path):
    (tmp_path / "tweets.txt").write_text("late again\nthank you\n")
    stream = predict(spark.readStream.text(str(tmp_path)), model=small_model).writeStream
    stream.format("memory").queryName("live").trigger(availableNow=True).start().awaitTermination()
    assert spark.table("live").where("pred_sentiment is not null").count() == 2


@pytest.mark.parametrize(
    ("names", "options", "message"),
    [
        (["a", "b"], {}, "Choose one with `text_column`: 'a', 'b'"),
        (["text", "text"], {"text_column": "text"}, "Rename or drop"),
        (["text", "b"], {"model": "nowhere"}, "no model folder"),
    ],
)
def test_mistakes_are_refused_at_the_call(spark, names, options, message):
    with pytest.raises(UserError, match=message):
        predict(spark.sql("select 'x', 'y'").toDF(*names), **options)


def test_a_missing_extra_is_named():
    code = "import sys; sys.modules['pyspark'] = None; import airline_sentiment.spark"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert 'pip install ".[spark]"' in done.stderr
