// What every page shares: matching words, room for what sticks to the top, and copying.
"use strict";

/** The words of a query without their endings, so that "overwrites" finds "overwriting". */
function stems(query) {
  const words = query.toLowerCase().split(/[\s*,"`]+/).filter(Boolean);
  return words.map((word) => word.replace(/^([a-z]{4,}?)(ing|ed|es|e|s|ies|y)$|^([a-z]{3})s$/, "$1$3"));
}

/** How well an entry of the index matches: 0 if it lacks a word, and most for words in its title. */
function score(entry, words) {
  const parts = [[entry.title, 8], [entry.statement, 4], [entry.prose, 2], [entry.place, 1], [entry.code, 1]];
  const weights = words.map((word) => parts.find(([text]) => text.toLowerCase().includes(word))?.[1] ?? 0);
  return weights.includes(0) ? 0 : weights.reduce((sum, weight) => sum + weight, 1);
}

/** Tells the style sheet an element's height, so that links and the focus stop below it. */
function measure(element, property) {
  const tell = () => {
    const height = getComputedStyle(element).position === "sticky" ? element.offsetHeight : 0;
    document.documentElement.style.setProperty(property, `${height}px`);
  };
  tell();
  new ResizeObserver(tell).observe(element);
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page that is served over plain HTTP has only the older way.
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const done = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return done;
  }
}

function offerCopy(button) {
  const label = button.textContent;
  button.hidden = false;
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    const text = button.dataset.copy ?? button.closest(".replay").querySelector("code").textContent;
    button.textContent = (await copy(text)) ? "Copied" : "Could not copy";
    setTimeout(() => (button.textContent = label), 2000);
  });
}

/** A target is often defined by the reader's own folder, so the command should work from there. */
function locate(replay) {
  const file = replay.querySelector(".file");
  const path = new URL(file.textContent, location).pathname;
  const local = location.protocol === "file:";
  const name = local ? decodeURIComponent(path).replace(/^\/(?=\w:)/, "") : path.split("/").pop();
  file.textContent = /^[\w@%+=:,./-]+$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
  replay.querySelector(".hint").textContent = local ? "To replay it:" : "To replay it, save that file and run:";
}

document.addEventListener("DOMContentLoaded", () => {
  measure(document.querySelector("body > header"), "--top");
  document.querySelectorAll("button.copy").forEach(offerCopy);
  document.querySelectorAll(".replay").forEach(locate);
  // The address of the matrix holds its filters, so skipping must not change it.
  document.querySelector(".skip").addEventListener("click", (event) => {
    event.preventDefault();
    document.getElementById("content").focus();
  });
});
