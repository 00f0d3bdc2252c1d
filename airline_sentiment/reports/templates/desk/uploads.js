// Files that are dropped or chosen are added one after another, each with a line of its own.
let uploading = Promise.resolve();
let unfinished = 0;

function upload(file, options = {}, line = byId("uploads").appendChild(element("li", ""))) {
  const tell = (className, words, ...more) => {
    line.className = className;
    line.replaceChildren(element("b", file.name), element("p", words), ...more);
  };
  tell("card", "Adding…");
  unfinished++;
  uploading = uploading.then(async () => {
    try {
      const { refusal, messages } = await (await sendFile("/arrivals", file, options)).json();
      if (refusal) throw refusal;
      const again = element("a", "Show this page with them", { href: location.href.split("#")[0] });
      tell("card", messages.pop(), element("p", messages.join(" "), { className: "small" }), again);
    } catch (doubt) {
      const answer = (value) => upload(file, { ...options, [doubt.option]: value }, line);
      const [words, buttons] = asked({ detail: String(doubt), ...doubt }, answer);
      const actions = element("p", "", { className: "actions" });
      actions.append(...buttons);
      tell("notice", `Not added. ${words}`, actions);
    }
    unfinished--;
  });
}

function take(files) {
  for (const file of files) upload(file);
  scrollTo(0, 0);
}

onDrop(take);
byId("files")?.addEventListener("change", ({ target }) => {
  take([...target.files]);
  target.value = "";
});
addEventListener("beforeunload", (event) => unfinished && event.preventDefault());
