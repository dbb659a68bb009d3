// Filters the matrix. The filters are kept in the address, so that a view can be linked to.
"use strict";

const form = document.getElementById("filters");
const { text, tier, verdict, target, count } = form.elements;
const filters = [text, tier, verdict, target];
const matrix = document.querySelector(".matrix");
const table = matrix.querySelector("table");
const unknown = document.getElementById("unknown");
const entries = new Map(searchIndex.filter((entry) => entry.kind === "rule").map((entry) => [entry.title, entry]));

// The choices that stand for several verdicts.
const failures = ["fail", "crash", "timeout"];
const wider = { fail: failures, problem: [...failures, "deviation", "expected-failure", "unexpected-pass"] };

function hasVerdict(cell) {
  const wanted = wider[verdict.value] ?? [verdict.value];
  return cell.dataset.verdict.split(" ").some((own) => wanted.includes(own));
}

function matches(row, words) {
  const { rule } = row.dataset;
  const entry = entries.get(rule);
  return (
    (entry ? score({ ...entry, place: "", code: "" }, words) > 0 : words.every((word) => rule.includes(word))) &&
    (!tier.value || row.dataset.tier === tier.value) &&
    (!verdict.value || [...row.cells].slice(1).some((cell) => !cell.hidden && hasVerdict(cell)))
  );
}

function apply() {
  // Column i holds the target at place i of the menu, whose first entry stands for all of them.
  for (const row of table.rows) {
    for (const cell of [...row.cells].slice(1)) {
      cell.hidden = target.selectedIndex > 0 && cell.cellIndex !== target.selectedIndex;
    }
  }
  matrix.style.setProperty("--targets", target.selectedIndex > 0 ? 1 : target.length - 1);
  const words = stems(text.value);
  for (const chapter of table.tBodies) {
    const rules = [...chapter.rows].slice(1);
    rules.forEach((row) => (row.hidden = !matches(row, words)));
    chapter.hidden = rules.every((row) => row.hidden);
  }
  const rules = [...table.querySelectorAll("[data-rule]")];
  count.value = `Showing ${rules.filter((row) => !row.hidden).length} of ${rules.length} rules`;
}

/** Sets a filter from an address, and says why if it cannot. */
function set(name, value) {
  const filter = filters.find((one) => one.name === name);
  if (!filter) {
    return `There is no filter “${name}”.`;
  }
  if (filter.options && ![...filter.options].some((option) => option.value === value)) {
    return `This site has no ${name} “${value}”.`;
  }
  filter.value = value;
  return "";
}

function restore() {
  const hash = location.hash.slice(1);
  if (document.getElementById(hash)) {
    return;
  }
  form.reset();
  const asked = new URLSearchParams(`${location.search}&${hash}`);
  const problems = [...asked].map(([name, value]) => set(name, value)).filter(Boolean);
  unknown.textContent = `${problems.join(" ")} That part of the link was not applied.`;
  unknown.hidden = problems.length === 0;
}

form.hidden = false;
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  const chosen = filters.filter((filter) => filter.value).map((filter) => [filter.name, filter.value]);
  history.replaceState(null, "", `${location.pathname}#${new URLSearchParams(chosen)}`);
  unknown.hidden = true;
  apply();
});
window.addEventListener("hashchange", () => {
  restore();
  apply();
});
measure(table.tHead, "--columns");
restore();
apply();
