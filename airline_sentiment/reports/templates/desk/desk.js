// The desk's one script. Pages are made on the server, and this only saves what people do on them.
const REASONS = {{ reasons | tojson }};
const MAX_FILE_BYTES = {{ limits.MAX_FILE_BYTES }};
{% include "service/common.js" %}

{% include "service/sending.js" %}

// With keepalive, a choice is saved even if the page is closed at once.
async function save(address, fields) {
  const body = new Blob([JSON.stringify(fields)], { type: "application/json" });
  try {
    await post(address, body, undefined, true);
    byId("failure").hidden = true;
    return true;
  } catch ({ detail }) {
    Object.assign(byId("failure"), { textContent: `Not saved. ${detail}`, hidden: false });
    return false;
  }
}

for (const marker of document.querySelectorAll(".answering")) {
  const [done, button] = marker.children;
  button.addEventListener("click", async () => {
    const answered = done.hidden;
    if (!(await save("/answered", { post: marker.dataset.post, answered }))) return;
    done.hidden = !answered;
    button.textContent = answered ? "Undo" : "Mark answered";
  });
}

for (const form of document.querySelectorAll("#filters, #scope")) {
  form.addEventListener("change", ({ target }) => target.matches("select") && form.requestSubmit());
  form.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of [...formData]) if (!value) formData.delete(name);
  });
}
if (byId("narrowing") && innerWidth <= 600) byId("narrowing").open = "used" in byId("narrowing").dataset;

for (const button of document.querySelectorAll("[data-action]")) {
  button.addEventListener("click", async () => {
    if (await save(`/retrain/${button.dataset.action}`, {})) location.reload();
  });
}

async function followTask() {
  const state = await fetch("/retrain/progress").then((it) => it.json()).catch(() => null);
  if (state && !state.task) return location.reload();
  const [, done, steps] = state?.progress.match(/^Epoch (\d+)\/(\d+)/) ?? [];
  if (steps) byId("task").querySelector("progress").value = done / steps;
  byId("task").querySelector("[role=status]").textContent = state?.progress ?? "The service does not answer.";
  setTimeout(followTask, 700);
}
if (byId("task")) followTask();

{% include "desk/uploads.js" %}

if (byId("labeller")) {
{% include "desk/labeller.js" %}
}
byId("categories")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { question, values } = Object.fromEntries(new FormData(event.target));
  if (await save("/categories", { question, values: values.split(",") })) location.reload();
});

if (byId("tweet")) {
{% include "service/tweet.js" %}
}
