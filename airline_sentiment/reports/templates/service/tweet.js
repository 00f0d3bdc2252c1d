const REVIEW_NOTES = {
  truncated: "the text is longer than the model reads",
  unknown_words: "the model knows too few of these words",
  low_confidence: "the model is not sure enough",
};
const TYPING_PAUSE_MS = 120;
const FAINTEST_PULL = 0.08;

function showOnly(shown) {
  for (const id of ["no-answer", "answer", "tweet-error"]) byId(id).hidden = id !== shown;
}

function showAnswer(answer) {
  if (!answer.pred_sentiment) return showOnly("no-answer");
  byId("answer").className = byId("sentiment").textContent = answer.pred_sentiment;
  byId("reason").textContent = REASONS[answer.pred_reason] ?? answer.pred_reason;
  byId("reason-box").hidden = !answer.pred_reason;
  byId("review").textContent = `A person should look: ${REVIEW_NOTES[answer.pred_note]}.`;
  byId("review").hidden = !answer.pred_review;
  byId("other-answers").textContent = otherAnswers(answer).join(" · ");
  showShares(answer);
  showWords(answer.words);
  showOnly("answer");
}

function otherAnswers(answer) {
  const columns = Object.keys(answer).filter((name) => name.startsWith("pred_"));
  return columns
    .slice(columns.indexOf("pred_note") + 1)
    .filter((name) => answer[name])
    .map((name) => {
      const title = name.slice("pred_".length);
      return answer[name] === true ? title : `${title}: ${answer[name].replaceAll(";", ", ")}`;
    });
}

function showShares(answer) {
  for (const label of document.querySelectorAll("[data-share]")) {
    const name = label.dataset.share;
    const share = `${Math.min(100 * answer[`pred_${name}`], 99.9).toFixed(1)}%`;
    label.textContent = document.querySelector(`[data-bar=${name}]`).style.width = share;
  }
}

function showWords(words) {
  // The floor keeps the strongest of several feeble words from looking decisive.
  const strongest = words.reduce((most, { weight }) => Math.max(most, Math.abs(weight)), 1);
  byId("words").replaceChildren();
  for (const { word, weight } of words) {
    const pull = Math.abs(weight) / strongest;
    const className = pull < FAINTEST_PULL ? "" : weight > 0 ? "toward" : "against";
    const mark = element("mark", word, { className, title: `Pull: ${weight.toFixed(2)}` });
    mark.style.setProperty("--pull", pull);
    byId("words").append(mark, " ");
  }
}

const explainTweet = latestOnly(
  async (signal) => {
    const response = await post("explain", JSON.stringify({ text: byId("tweet").value }), signal);
    showAnswer(await response.json());
  },
  ({ detail }) => {
    byId("tweet-error").textContent = detail;
    showOnly("tweet-error");
  },
);

let typingPause;
byId("tweet").addEventListener("input", () => {
  clearTimeout(typingPause);
  typingPause = setTimeout(explainTweet, TYPING_PAUSE_MS);
});
for (const button of document.querySelectorAll("[data-example]")) {
  button.addEventListener("click", () => {
    byId("tweet").value = button.dataset.example;
    explainTweet();
  });
}
