// Lists of tweets to search and filter. A user's text only ever enters the page as a text node.
const lists = JSON.parse(document.getElementById("lists").textContent);
const reasonNames = new Map(lists.reasons);
const FIRST_SHOWN = 8;
const MORE_SHOWN = 25;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter(Boolean));
  return made;
}

const readable = (reason) => reasonNames.get(reason) ?? reason;
const shownText = (tweet) => tweet.posted ?? tweet.text;

function tweetBody(tweet, ...badges) {
  const sure = tweet.pred_confidence && `${Math.floor(100 * tweet.pred_confidence)}% sure`;
  const facts = [tweet.airline, tweet.time, `row ${tweet.row.toLocaleString("en")}`];
  const verdict = readable(tweet.pred_reason) ?? tweet.pred_sentiment;
  const about = element(
    "p",
    "about",
    element("span", `pill ${tweet.pred_sentiment}`, verdict),
    ...badges,
    ...[sure, ...facts].filter(Boolean).map((fact) => element("span", "", fact)),
  );
  return element("div", "", element("p", "tweet", shownText(tweet)), about);
}

function offerChoices(select, tweets, nameOf) {
  const values = [...new Set(tweets.map((tweet) => tweet[select.name]).filter(Boolean))];
  values.sort((one, other) => nameOf(one).localeCompare(nameOf(other)));
  select.append(...values.map((value) => new Option(nameOf(value), value)));
  select.hidden = values.length < 2;
}

function matching(tweets, filters) {
  const words = filters.querySelector("input").value.toLowerCase().split(/\s+/);
  const chosen = [...filters.querySelectorAll("select")].filter((select) => select.value);
  return tweets.filter(
    (tweet) =>
      chosen.every((select) => String(tweet[select.name]) === select.value) &&
      words.every((word) => shownText(tweet).toLowerCase().includes(word)),
  );
}

function showList(section, tweets, rowOf) {
  const find = (selector) => section.querySelector(selector);
  let limit;
  const draw = (rows) => {
    limit = rows;
    const found = matching(tweets, find(".filters"));
    const shown = found.slice(0, limit);
    find(".tweets").replaceChildren(...shown.map((tweet) => element("li", "", ...rowOf(tweet))));
    find(".count").textContent = found.length
      ? `Showing ${shown.length} of ${found.length}`
      : "No tweet in this list matches.";
    find(".more").hidden = shown.length === found.length;
  };
  offerChoices(find("[name=airline]"), tweets, String);
  offerChoices(find("[name=pred_reason]"), tweets, readable);
  find(".filters").addEventListener("input", () => draw(FIRST_SHOWN));
  find(".more").addEventListener("click", () => draw(limit + MORE_SHOWN));
  draw(FIRST_SHOWN);
}

const complaints = document.getElementById("complaints");
if (complaints) showList(complaints, lists.complaints, (tweet) => [tweetBody(tweet)]);

