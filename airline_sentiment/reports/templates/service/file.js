const settings = byId("settings");
const FORMATS = { tsv: "tsv", json: "json", jsonl: "jsonl", ndjson: "jsonl", parquet: "parquet", xlsx: "xlsx", xlsm: "xlsx", xls: "xlsx", xlsb: "xlsx", ods: "xlsx" };
const FOR_EVERY_FILE = ["time_zone", "format", "verbatim"];
let chosenFile;

function formatOf(file) {
  const suffix = file.name.toLowerCase().replace(/\.(gz|bz2|xz|zst|zip)$/, "").split(".").pop();
  return settings.format.value || (Object.hasOwn(FORMATS, suffix) ? FORMATS[suffix] : "csv");
}

function offer(id, blob, suffix) {
  const stem = chosenFile.name.replace(/(\.\w+){1,2}$/, "");
  URL.revokeObjectURL(byId(id).href);
  const link = { href: URL.createObjectURL(blob), download: `${stem}-${suffix}`, hidden: false };
  Object.assign(byId(id), link);
}

function showStart() {
  for (const id of ["scored", "saved-dashboard", "dashboard", "question"]) byId(id).hidden = true;
  byId("job").hidden = byId("working").hidden = byId("again").disabled = false;
  byId("messages").replaceChildren();
  byId("file-name").textContent = chosenFile.name;
  byId("status").textContent = "Scoring…";
}

async function showDashboard(page, signal) {
  // Without a base of its own, the dashboard's links to its sections would lead to this page.
  const framed = (await page.text()).replace("<head>", '<head><base href="about:srcdoc">');
  signal.throwIfAborted();
  offer("saved-dashboard", page, "dashboard.html");
  byId("dashboard").srcdoc = framed;
  byId("dashboard").hidden = false;
}

function showQuestion(doubt) {
  const [words, buttons] = asked(doubt, (value) => {
    settings[doubt.option].value = value;
    scoreFile();
  });
  byId("file-error").textContent = words;
  byId("choices").replaceChildren(...buttons);
  if (byId("scored").hidden) byId("status").textContent = "Not scored yet.";
  if (doubt.option && !buttons.length) byId("more").open = true;
  byId("question").hidden = false;
  showEnd();
}

function showEnd() {
  byId("working").hidden = true;
  byId("job").scrollIntoView({ behavior: "smooth" });
}

const scoreFile = latestOnly(async (signal) => {
  showStart();
  const format = formatOf(chosenFile);
  const options = { ...Object.fromEntries(new FormData(settings)), format };
  const parts = await (await sendFile("files/both", chosenFile, options, signal)).formData();
  const { refusal, messages, question } = JSON.parse(await parts.get("told").text());
  if (refusal) throw refusal;
  if (parts.has("dashboard")) await showDashboard(parts.get("dashboard"), signal);
  offer("scored", parts.get("scored"), `scored.${format}`);
  byId("status").textContent = messages.pop().replace(/\b([a-z]+)_([a-z]+)\b/g, "$1 $2");
  const told = messages.filter((message) => message !== question?.detail);
  byId("messages").replaceChildren(...told.map((message) => element("li", message)));
  if (question) showQuestion(question);
  else showEnd();
}, showQuestion);

function choose(file) {
  if (!file) return;
  // What was said of the last file's columns and dates need not hold for this one.
  const aboutOneFile = [...settings.elements].filter((it) => it.name && !FOR_EVERY_FILE.includes(it.name));
  if (chosenFile) for (const field of aboutOneFile) field.value = "";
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
onDrop((files) => choose(files[0]));
