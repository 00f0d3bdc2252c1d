"""What the figures mean, in the few sentences that open the evaluation report."""

from typing import Any

from airline_sentiment.reports.page import percent, plural

BASELINE_NAMES = {"naive_bayes": "Naive Bayes", "tfidf_logistic": "TF-IDF regression"}
_SIGNIFICANCE = 0.05
_MOST_LISTED = 12


def findings(metrics: dict[str, Any]) -> dict[str, str]:
    """Each finding under its heading."""
    split = metrics["splits"][metrics["headline"]]
    comparisons = [_against_baseline(*baseline) for baseline in split["baselines"].items()]
    return {
        "Against simpler methods": " ".join([_against_guessing(split), *comparisons]),
        "What needs a person": _review(split["answered"], metrics["calibration"]),
        "Where it is weakest": _weaknesses(split["classes"], metrics["behaviour"]["families"]),
    }


def head_findings(head: dict[str, Any]) -> list[str]:
    """The verdict on a head other than the sentiment, and then what would improve it."""
    sentences = _verdict(head) if head["rows"] else []
    if other := head["other_names"]:
        sentences.append(
            f"{plural(other['rows'], 'row')} with names that the model lacks, such as "
            f"{next(iter(other['table']))[:40]!r}, are not scored. {other['matched']:,} would be "
            "right if each of its answers stood for your commonest name under it. "
            "`train` can teach it yours."
        )
    return sentences


def written_warning(data: dict[str, Any]) -> str:
    some = "These texts" if data["is_sample"] else f"{data['written_rows']:,} of these texts"
    return f"{some} are model-written and model-labelled, so they show nothing of real tweets."


def _verdict(head: dict[str, Any]) -> list[str]:
    what = "Its first label is right" if head["kind"] == "any_of" else "It is right"
    result = (
        f"{what} for {percent(head['accuracy'])} of {plural(head['rows'], 'row')}, where always "
        f"giving the commonest answer scores {percent(head['guessing'])}"
        + (
            f" and a TF-IDF regression {percent(head['baseline']['accuracy'])}."
            if head["baseline"]
            else "."
        )
    )
    is_taught = "method" in head
    if head["guessing"] == 1:
        right = f"{what} for {percent(head['accuracy'])} of {plural(head['rows'], 'row')}."
        return [f"{right} They all have one answer, so the others are not measured."]
    if head["has_learnt"]:
        sentences = [result]
    elif is_taught:
        advice = "Label more rows, and check that the categories can be told from the text."
        sentences = [f"It has learnt nothing that chance would not explain. {result} {advice}"]
    else:
        sentences = [f"These rows do not show it to be better than chance. {result}"]
    if head["kind"] == "yes_no" and (yes := next(iter(head["labels"].values()), None)):
        found, alarms = percent(yes["recall"]), percent(yes["false_alarm_rate"])
        sentences.append(f"It finds {found} of the yeses, and says yes to {alarms} of the rest.")
    if is_taught and head["has_learnt"] and head["needs_rows"]:
        sentences.append(f"These need more rows: {_listed(head, head['needs_rows'])}.")
    return sentences


def _listed(head: dict[str, Any], names: list[str]) -> str:
    shown = [f"{name[:40]} ({head['labels'][name]['rows']:,})" for name in names[:_MOST_LISTED]]
    return ", ".join(shown) + (
        f" and {len(names) - len(shown)} more" if names[len(shown) :] else ""
    )


def _against_guessing(split: dict[str, Any]) -> str:
    commonest = max(split["classes"], key=lambda name: split["classes"][name]["rows"])
    if split["no_information_rate"] == 1:
        return f"Every tweet here is {commonest}, so this shows only how many of those it finds."
    is_clear = split["p_accuracy_above_nir"] < _SIGNIFICANCE
    return (
        f"Calling every tweet {commonest} would score {percent(split['no_information_rate'])}; "
        f"the model is {'' if is_clear else 'not '}clearly better than that."
    )


def _against_baseline(name: str, baseline: dict[str, Any]) -> str:
    if baseline["paired_p"] >= _SIGNIFICANCE:
        verdict = "too close to the model to call"
    elif baseline["only_lstm_right"] > baseline["only_baseline_right"]:
        verdict = "clearly behind the model"
    else:
        verdict = "clearly ahead of the model"
    return f"{BASELINE_NAMES.get(name, name)} scores {percent(baseline['accuracy'])}, {verdict}."


def _review(answered: dict[str, Any], calibration: dict[str, Any]) -> str:
    if calibration["threshold"] is None:
        return calibration["note"]
    if not answered["rows"]:
        return "The model is unsure of every one of these tweets, and sends them all to review."
    falls_short = answered["accuracy_ci95"][1] < calibration["target"]
    return (
        f"The model sends {percent(1 - answered['share'])} of tweets to review, and is right on "
        f"{percent(answered['accuracy'])} of the rest. The target is "
        f"{percent(calibration['target'])}{', which it misses here' if falls_short else ''}."
    )


def _weaknesses(classes: dict[str, Any], families: dict[str, Any]) -> str:
    present = [name for name in classes if classes[name]["rows"]]
    name = min(present, key=lambda name: classes[name]["recall"])
    family = max(families.values(), key=lambda family: family["failure_rate"])
    return (
        f"It finds {percent(classes[name]['recall'])} of the "
        f"{plural(classes[name]['rows'], f'{name} tweet')}. Its hardest behaviour check is "
        f"“{family['title']}”, with {percent(family['failure_rate'], 0)} of cases wrong."
    )
