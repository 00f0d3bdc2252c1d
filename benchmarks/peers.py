"""Each peer as its users would run it: `python -m benchmarks.peers NAME MODEL IN OUT`."""

import pickle
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd

from airline_sentiment.posts.labels import SENTIMENTS


def fit_fasttext(rows: pd.DataFrame, model: Path) -> None:
    import fasttext

    lines = "__label__" + rows["sentiment"] + " " + _plain(rows["text"]) + "\n"
    text = model.with_suffix(".txt")
    text.write_text("".join(lines.sample(frac=1, random_state=1)), encoding="utf-8")
    # A small table of word pairs: the default one would take a second just to load.
    settings = {"epoch": 10, "wordNgrams": 2, "dim": 32, "bucket": 200_000}
    fasttext.train_supervised(str(text), thread=1, verbose=0, **settings).save_model(str(model))


def fit_tfidf(rows: pd.DataFrame, model: Path) -> None:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, token_pattern=r"\w+|[^\w\s]")
    regression = LogisticRegression(C=10, class_weight="balanced", max_iter=1000)
    pipeline = make_pipeline(words, regression)
    model.write_bytes(pickle.dumps(pipeline.fit(rows["text"], rows["sentiment"])))


def _fasttext(model: str, texts: pd.Series) -> tuple[object, object]:
    import fasttext

    labels, probabilities = fasttext.load_model(model).predict(_plain(texts).tolist())
    names = [label[0].removeprefix("__label__") for label in labels]
    return names, np.concatenate(probabilities)


def _fasttext_twice(model: str, texts: pd.Series) -> tuple[object, object]:
    halves = texts[: len(texts) // 2], texts[len(texts) // 2 :]
    with ProcessPoolExecutor(2) as pool:
        names, probabilities = zip(*pool.map(_fasttext, [model] * 2, halves), strict=True)
    return np.concatenate(names), np.concatenate(probabilities)


def _tfidf(model: str, texts: pd.Series) -> tuple[object, object]:
    return _best(pickle.loads(Path(model).read_bytes()).predict_proba(texts))


def _keras(model: str, texts: pd.Series) -> tuple[object, object]:
    import keras

    from airline_sentiment.inference.folder import KERAS, read_model
    from airline_sentiment.text.padding import pad

    saved = read_model(model)
    ids = saved.ids_of(texts.tolist())
    network = keras.saving.load_model(Path(model, KERAS))
    return _best(network.predict(pad(ids, saved.manifest.length), batch_size=512, verbose=0))


def _roberta(model: str, texts: pd.Series) -> tuple[object, object]:
    from airline_sentiment.training.teacher.transformer import Teacher

    teacher = Teacher.open(model)
    teacher.freeze()
    return _best(teacher.probabilities(texts.tolist())[0])


def _plain(texts: pd.Series) -> pd.Series:
    """In lower case, without links and handles, and with punctuation and emoji set apart."""
    bare = texts.str.lower().str.replace(r"https?://\S+|@\w+|\n", " ", regex=True)
    return bare.str.replace(r"([^\w\s])", r" \1 ", regex=True)


def _best(probabilities: np.ndarray) -> tuple[object, object]:
    return np.take(SENTIMENTS, probabilities.argmax(1)), probabilities.max(1)


PEERS = {
    "fastText": _fasttext,
    "fastText, 2 processes": _fasttext_twice,
    "TF-IDF": _tfidf,
    "Plain Keras": _keras,
    "RoBERTa": _roberta,
}

if __name__ == "__main__":
    name, model, source, output = sys.argv[1:]
    table = pd.read_csv(source, dtype=str, keep_default_na=False)
    table["pred_sentiment"], table["pred_confidence"] = PEERS[name](model, table["text"])
    table.to_csv(output, index=False)
