// Lists of tweets to search and filter. A user's text only ever enters the page as a text node.
const lists = JSON.parse(document.getElementById("lists").textContent);
const topicNames = new Map(lists.topics);
const FIRST_SHOWN = 8;
const MORE_SHOWN = 25;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter(Boolean));
  return made;
}

const shownText = (tweet) => tweet.posted ?? tweet.text;

// Phones type curly apostrophes, and keyboards straight ones.
const plain = (text) => text.toLowerCase().replace(/[’‘ʼ`´]/g, "'");
const counted = (number) => number.toLocaleString("en");

function tweetBody(tweet, ...badges) {
  const link = tweet.link && Object.assign(element("a", "", "Open"), { href: tweet.link, rel: "noreferrer", target: "_blank" });
  const facts = [tweet.airline, tweet.time, tweet.id ? `id ${tweet.id}` : tweet.place];
  const answer = topicNames.get(tweet.topic) ?? tweet.pred_sentiment;
  const about = element(
    "p",
    "about",
    tweet.pred_urgent && !tweet.review_sample && element("span", "pill urgent", "Urgent"),
    answer && element("span", `pill ${tweet.pred_sentiment}`, answer),
    ...badges,
    tweet.author && element("b", "", `@${tweet.author}`),
    ...facts.filter(Boolean).map((fact) => element("span", "", fact)),
    link,
  );
  return element("div", "", element("p", "tweet", shownText(tweet)), about);
}

function offerChoices(select, choices) {
  choices.sort(([, one], [, other]) => one.localeCompare(other));
  select.append(...choices.map(([value, name]) => new Option(name, value)));
  select.hidden = choices.length < 2;
}

function trueTotal(filters) {
  const chosen = (name) => filters.querySelector(`[name=${name}]`).value;
  const only = (values, at) => (at < 0 ? values : [values[at]]);
  const topic = lists.topics.findIndex(([name]) => name === chosen("topic"));
  const rows = only(lists.totals, lists.airlines.indexOf(chosen("airline")));
  return rows.flatMap((row) => only(row, topic)).reduce((sum, count) => sum + count, 0);
}

function matching(tweets, filters) {
  const words = plain(filters.querySelector("input").value).split(/\s+/);
  const chosen = [...filters.querySelectorAll("select")].filter((select) => select.value);
  return tweets.filter(
    (tweet) =>
      chosen.every((select) => String(tweet[select.name]) === select.value) &&
      words.every((word) => plain(`${shownText(tweet)} @${tweet.author ?? ""}`).includes(word)),
  );
}

function showList(section, tweets, rowOf, preface = () => "") {
  const find = (selector) => section.querySelector(selector);
  let limit;
  const draw = (rows) => {
    limit = rows;
    const found = matching(tweets, find(".filters"));
    const shown = found.slice(0, limit);
    find(".tweets").replaceChildren(...shown.map((tweet) => element("li", "", ...rowOf(tweet))));
    find(".count").textContent =
      preface(find(".filters")) +
      (found.length ? `Showing ${shown.length} of ${counted(found.length)} on this page.` : "No post on this page matches.");
    find(".more").hidden = shown.length === found.length;
  };
  offerChoices(find("[name=airline]"), lists.airlines.map((name) => [name, name]));
  if (section.id === "complaints") find("[name=airline]").value = lists.us ?? "";
  offerChoices(find("[name=topic]"), [...lists.topics]);
  find(".filters").addEventListener("input", () => draw(FIRST_SHOWN));
  find(".more").addEventListener("click", () => draw(limit + MORE_SHOWN));
  draw(FIRST_SHOWN);
  return () => draw(limit);
}

const inAll = (filters) => `Complaints in all: ${counted(trueTotal(filters))}. `;
const complaints = document.getElementById("complaints");
if (complaints) showList(complaints, lists.complaints, (tweet) => [tweetBody(tweet)], inAll);

