// Labelling the review queue, and saving it as a CSV that `evaluate` and `train` read.
const formula = new RegExp(lists.formula);
let hasUnsavedLabels = false;

function csvCell(value) {
  const text = String(value ?? "");
  return `"${(formula.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
}

function saveQueue() {
  const rows = lists.queue.map((tweet) => lists.columns.map((name) => csvCell(tweet[name])));
  const lines = [lists.columns, ...rows].map((cells) => `${cells.join(",")}\r\n`);
  // Without the byte order mark, Excel would garble every emoji.
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: "review_queue.csv" }).click();
  hasUnsavedLabels = false;
}

function countLabels() {
  const done = lists.queue.filter((tweet) => tweet.sentiment).length;
  document.getElementById("labelled").textContent = `${done} of ${lists.queue.length} labelled`;
}

function labeller(tweet) {
  const controls = document.getElementById("labeller").content.firstElementChild.cloneNode(true);
  const buttons = controls.querySelectorAll("button");
  const reason = controls.querySelector("select");
  const draw = () => {
    for (const button of buttons) button.setAttribute("aria-pressed", button.value === tweet.sentiment);
    reason.hidden = tweet.sentiment !== "negative" || !reasonNames.size;
    reason.value = tweet.reason ?? "";
  };
  const set = (sentiment, why) => {
    Object.assign(tweet, { sentiment, reason: why });
    hasUnsavedLabels = true;
    draw();
    countLabels();
  };
  for (const button of buttons) {
    button.onclick = () => set(button.value === tweet.sentiment ? "" : button.value, "");
  }
  reason.append(...lists.reasons.map(([name, label]) => new Option(label, name)));
  reason.onchange = () => set(tweet.sentiment, reason.value);
  draw();
  return controls;
}

function queueRow(tweet) {
  const why = tweet.review_sample ? "random sample" : tweet.pred_note?.replaceAll("_", " ");
  return [tweetBody(tweet, why && element("span", "chip", why)), labeller(tweet)];
}

const queue = document.getElementById("queue");
if (queue) {
  showList(queue, lists.queue, queueRow);
  countLabels();
  document.getElementById("save").addEventListener("click", saveQueue);
  addEventListener("beforeunload", (event) => hasUnsavedLabels && event.preventDefault());
}

