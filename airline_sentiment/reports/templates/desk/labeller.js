// Choices are saved in the order made, and shown as made only once the desk has confirmed them.
const { post: labelled, kind } = byId("labeller").dataset;
let saving = Promise.resolve(true);

function toggled(group, value) {
  const chosen = group.dataset.chosen.split(";").filter(Boolean);
  if (chosen.includes(value) && group.name !== "sentiment") return chosen.filter((it) => it !== value);
  if (group.dataset.most === "1" || value === "none") return [value];
  return [...chosen.filter((it) => it !== "none").slice(0, group.dataset.most - 1), value];
}

function choose(button) {
  const group = button.closest("fieldset");
  byId("saved").textContent = "Saving…";
  saving = saving.then(async () => {
    const values = toggled(group, button.value);
    const isSaved = await save("/labels", { post: labelled, kind, question: group.name, values });
    byId("saved").textContent = !isSaved ? "Not saved." : values.length ? "Saved." : "Removed.";
    if (!isSaved) return false;
    group.dataset.chosen = values.join(";");
    for (const each of group.elements) each.setAttribute("aria-pressed", values.includes(each.value));
    return true;
  });
}

async function next(event) {
  event.preventDefault();
  if (await saving) location.assign(byId("next").href);
  saving = Promise.resolve(true);
}

const buttons = [...byId("labeller").querySelectorAll("button")];
for (const button of buttons) button.addEventListener("click", () => choose(button));
byId("next")?.addEventListener("click", next);
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.closest("form")) return;
  const button = buttons.find((it) => it.dataset.key === event.key.toLowerCase());
  if (button) choose(button);
  else if (event.key === "Enter" && byId("next") && !event.target.closest("a, summary")) next(event);
});
