// Lists the rules, passages and faults that have every word of the query, the best first.
"use strict";

const field = document.querySelector("[role=search] input");

function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

/** The text with each of the words marked. */
function marked(text, words) {
  const any = words.map((word) => word.replace(/\W/g, "\\$&")).join("|");
  return text.split(new RegExp(`(${any})`, "i")).map((part, i) => (i % 2 ? element("mark", "", part) : part));
}

/** The sentences of the prose that have one of the words. */
function excerpt(prose, words) {
  const sentences = prose.split(/(?<=[.?]) /);
  return sentences.filter((one) => words.some((word) => one.toLowerCase().includes(word))).slice(0, 2).join(" ");
}

function hit(entry, words) {
  const link = element("a", entry.kind === "passage" ? "" : "id", ...marked(entry.title, words));
  link.href = entry.address;
  return element(
    "li", "", link, " ", element("span", "small", entry.place),
    element("div", "statement", ...marked(entry.statement, words)),
    element("div", "small", ...marked(excerpt(entry.prose, words), words)),
  );
}

function show() {
  const words = stems(field.value);
  const scored = words.length ? searchIndex.map((entry) => ({ entry, score: score(entry, words) })) : [];
  const isFault = ({ entry }) => entry.kind === "fault";
  const hits = scored.filter((one) => one.score).sort((a, b) => isFault(a) - isFault(b) || b.score - a.score);
  document.getElementById("hits").replaceChildren(...hits.map(({ entry }) => hit(entry, words)));
  document.getElementById("found").textContent = !words.length
    ? "Type some words of a rule, of its explanation or of a fault's message."
    : `${hits.length || "No"} ${hits.length === 1 ? "match" : "matches"} for “${field.value.trim()}”.`;
}

field.value = new URLSearchParams(location.search).get("q") ?? "";
field.addEventListener("input", () => {
  history.replaceState(null, "", "?" + new URLSearchParams({ q: field.value }));
  show();
});
show();
