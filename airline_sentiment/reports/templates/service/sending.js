// Sending a file, and putting the service's questions about it to the user.
const CHOICE_NAMES = { "day-first": "Day first (31/12)", "month-first": "Month first (12/31)", "year-first": "Year first (26/12/31)" };
const QUESTIONS = {
  text_column: "Which column holds the posts?",
  time_column: "Which column says when they were written?",
  date_order: "Which comes first in its dates?",
};

async function sendFile(address, file, options, signal) {
  // A browser reports a refusal that comes in mid-upload as a lost connection.
  if (file.size > MAX_FILE_BYTES) {
    throw { detail: `The file is over ${MAX_FILE_BYTES >> 20} MB. Compress it, or split it.` };
  }
  const given = Object.entries(options).filter(([, value]) => value);
  const query = new URLSearchParams([["name", file.name], ["wording", "page"], ...given]);
  try {
    return await post(`${address}?${query}`, file, signal);
  } catch (failure) {
    await file.slice(0, 1).arrayBuffer().catch(() => {
      throw { detail: `${file.name} has changed or moved since you chose it. Choose it again.` };
    });
    throw failure;
  }
}

// The words to show, and a button for each likely answer.
function asked({ detail, statement, option, choices = [], examples = [] }, answer) {
  const buttons = choices.map((value, at) => {
    const name = option === "date_order" ? CHOICE_NAMES[value] : value;
    const button = element("button", name, { type: "button", className: "button choice", onclick: () => answer(value) });
    if (examples[at]) button.append(element("small", examples[at]));
    return button;
  });
  return [buttons.length ? `${statement} ${QUESTIONS[option] ?? "Which is right?"}` : detail, buttons];
}

// The whole page takes a drop: a near miss would make the browser leave for the file.
function onDrop(take) {
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take([...event.dataTransfer.files]);
    });
  }
}
