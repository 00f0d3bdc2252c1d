const settings = byId("settings");
const READING = ["text_column", "sheet", "encoding"];
const TIME_AND_AIRLINE = ["time_column", "airline_column", "date_order", "time_zone"];
let chosenFile;

async function send(command, options, signal) {
  const given = options.map((name) => [name, settings[name].value]).filter(([, value]) => value);
  const query = new URLSearchParams([["name", chosenFile.name], ["wording", "page"], ...given]);
  const response = await post(`files/${command}?${query}`, chosenFile, signal);
  const told = ["X-Messages", "X-Question"].map((name) => JSON.parse(response.headers.get(name)));
  return [await response.blob(), ...told];
}

function offer(id, blob, suffix) {
  const stem = chosenFile.name.replace(/(\.\w+){1,2}$/, "");
  URL.revokeObjectURL(byId(id).href);
  const link = { href: URL.createObjectURL(blob), download: `${stem}-${suffix}`, hidden: false };
  Object.assign(byId(id), link);
}

function showMessages(messages) {
  const shown = [...byId("messages").children].map((item) => item.textContent);
  const fresh = messages.filter((message) => !shown.includes(message));
  byId("messages").append(...fresh.map((message) => element("li", message)));
}

function showStart() {
  for (const id of ["scored", "saved-dashboard", "dashboard", "question"]) byId(id).hidden = true;
  byId("job").hidden = byId("working").hidden = byId("again").disabled = false;
  byId("messages").replaceChildren();
  byId("file-name").textContent = chosenFile.name;
  byId("status").textContent = "Scoring…";
}

async function fetchScored(signal) {
  const format = settings.format.value;
  const [scored, messages] = await send("predict", [...READING, "format", "verbatim"], signal);
  offer("scored", scored, `scored.${format}`);
  const totals = messages.pop() ?? "Scored.";
  byId("status").textContent = totals.replace(/\b([a-z]+)_([a-z]+)\b/g, "$1 $2");
  showMessages(messages);
}

async function fetchDashboard(signal) {
  const [page, messages, doubt] = await send("summarize", [...READING, ...TIME_AND_AIRLINE], signal);
  // Without a base of its own, the dashboard's links to its sections would lead to this page.
  const framed = (await page.text()).replace("<head>", '<head><base href="about:srcdoc">');
  signal.throwIfAborted();
  offer("saved-dashboard", page, "dashboard.html");
  byId("dashboard").srcdoc = framed;
  byId("dashboard").hidden = false;
  byId("job").scrollIntoView({ behavior: "smooth" });
  showMessages(messages.slice(0, -1).filter((message) => message !== doubt?.detail));
  if (doubt) showQuestion(doubt);
}

function showQuestion({ detail, statement, option, choices = [], examples = [] }) {
  const field = settings[option];
  const label = (value) => [...(field.options ?? [])].find((it) => it.value === value)?.text ?? value;
  const answers = choices.map((value, at) => ({ value, text: label(value), example: examples[at] }));
  byId("file-error").textContent = answers.length ? `${statement} Which is right?` : detail;
  byId("choices").replaceChildren(...answers.map((answer) => answerButton(field, answer)));
  if (byId("scored").hidden) byId("status").textContent = "Not scored yet.";
  if (field && !answers.length) byId("more").open = true;
  byId("question").hidden = false;
  byId("working").hidden = true;
}

function answerButton(field, { value, text, example }) {
  const onclick = () => {
    field.value = value;
    scoreFile();
  };
  const button = element("button", text, { className: "button choice", onclick });
  if (example) button.append(element("small", example));
  return button;
}

const scoreFile = latestOnly(async (signal) => {
  showStart();
  // A browser reports a refusal that comes in mid-upload as a lost connection.
  if (chosenFile.size > MAX_FILE_BYTES) {
    throw { detail: `The file is over ${MAX_FILE_BYTES >> 20} MB. Compress it, or split it.` };
  }
  await fetchScored(signal);
  await fetchDashboard(signal);
  byId("working").hidden = true;
}, showQuestion);

function choose(file) {
  if (!file) return;
  // What was said of the last file's columns and dates need not hold for this one.
  const aboutOneFile = [...READING, ...TIME_AND_AIRLINE].filter((name) => name !== "time_zone");
  if (chosenFile) for (const name of aboutOneFile) settings[name].value = "";
  chosenFile = file;
  scoreFile();
}

byId("file").addEventListener("change", ({ target }) => {
  choose(target.files[0]);
  target.value = ""; // So that the same file, once mended, can be chosen again.
});
settings.addEventListener("submit", (event) => {
  event.preventDefault();
  scoreFile();
});
// The whole page takes a drop: a near miss would make the browser leave for the file.
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    byId("drop").classList.toggle("over", type === "dragover");
    if (type === "drop") choose(event.dataTransfer.files[0]);
  });
}
