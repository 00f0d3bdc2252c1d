// Labelling the review queue, and saving it as a CSV that `evaluate` and `train` read.
const SENTIMENTS = {{ sentiments | tojson }};
const formula = new RegExp(lists.formula);
const tell = (message) => (document.getElementById("kept").textContent = message);
let hasUnsavedLabels = false;

// One entry for each post, so that two tabs never overwrite each other. No text is stored.
const storedName = (tweet) => `airline-sentiment:${tweet.post_key}`;

function setLabel(tweet, sentiment, reason) {
  Object.assign(tweet, { sentiment, reason });
  try {
    localStorage.setItem(storedName(tweet), JSON.stringify({ sentiment, reason }));
  } catch {
    hasUnsavedLabels = true;
    tell("This browser will not keep your labels. Save them before you leave.");
  }
}

function recallLabels() {
  try {
    for (const tweet of lists.queue) Object.assign(tweet, JSON.parse(localStorage.getItem(storedName(tweet))));
  } catch {
    // The first label says so.
  }
}

// A spreadsheet may have saved it with another separator.
function rowsOf(csv) {
  const separator = csv.match(/[,;\t]/)?.[0] ?? ",";
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}\\r\\n]*))(${separator}|\\r\\n?|\\n|$)`, "gy");
  const rows = [[]];
  for (const [, quoted, bare, end] of csv.matchAll(cell)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? bare);
    if (end !== separator) rows.push([]);
  }
  const names = rows.shift().map((name) => name.trim().toLowerCase());
  return rows.map((cells) => Object.fromEntries(cells.map((value, at) => [names[at], value])));
}

function loadQueue(csv) {
  const rows = rowsOf(csv).filter((row) => row.sentiment?.trim());
  let loaded = 0;
  for (const row of rows) {
    const texts = [row.text, row.text?.replace(/^'/, "")];
    const tweet = lists.queue.find((it) => (row.post_key ? it.post_key === row.post_key : texts.includes(it.text)));
    const sentiment = SENTIMENTS.find((name) => [name, name.slice(0, 3)].includes(row.sentiment.trim().toLowerCase()));
    if (!tweet || !sentiment) continue;
    setLabel(tweet, sentiment, row.reason ?? "");
    loaded++;
  }
  const rest = rows.length - loaded;
  const left = rest ? ` Not in this queue, or not a sentiment: ${rest}. They stay in the file.` : "";
  tell(rows.length ? `Labels loaded: ${loaded}.${left}` : "That file has no labels in a column named sentiment.");
}

function csvCell(value) {
  const text = String(value ?? "");
  return `"${(formula.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
}

function saveQueue() {
  const zoned = lists.queue.map((tweet) => (tweet.offset ? { ...tweet, time: tweet.time + tweet.offset } : tweet));
  const rows = zoned.map((tweet) => lists.columns.map((name) => csvCell(tweet[name])));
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
    reason.hidden = tweet.sentiment !== "negative";
    reason.value = tweet.reason ?? "";
  };
  const set = (sentiment, why) => {
    setLabel(tweet, sentiment, why);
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
  recallLabels();
  const redraw = showList(queue, lists.queue, queueRow);
  const saved = document.getElementById("saved");
  document.getElementById("load").addEventListener("click", () => saved.click());
  saved.addEventListener("change", async () => {
    loadQueue(await saved.files[0].text());
    saved.value = "";
    redraw();
    countLabels();
  });
  countLabels();
  document.getElementById("save").addEventListener("click", saveQueue);
  addEventListener("beforeunload", (event) => hasUnsavedLabels && event.preventDefault());
}

