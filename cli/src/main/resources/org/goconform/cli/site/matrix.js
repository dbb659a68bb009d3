// Filters the matrix. The filters are kept in the address, so that a view can be linked to.
"use strict";

const form = document.getElementById("filters");
const { text, tier, verdict, target, count } = form.elements;
const filters = [text, tier, verdict, target];
const table = document.querySelector(".matrix table");

function hasVerdict(cell) {
  const own = cell.dataset.verdict;
  return verdict.value === "problem"
    ? own !== undefined && own !== "pass" && own !== "skipped"
    : own === verdict.value;
}

function matches(row) {
  const [rule, ...cells] = row.cells;
  const words = text.value.toLowerCase().split(/[\s*]+/);
  return (
    words.every((word) => rule.textContent.toLowerCase().includes(word)) &&
    (!tier.value || row.dataset.tier === tier.value) &&
    (!verdict.value || cells.some((cell) => !cell.hidden && hasVerdict(cell)))
  );
}

function apply() {
  // Column i holds the target at place i of the menu, whose first entry stands for all of them.
  for (const row of table.rows) {
    for (const cell of [...row.cells].slice(1)) {
      cell.hidden = target.selectedIndex > 0 && cell.cellIndex !== target.selectedIndex;
    }
  }
  let shown = 0;
  for (const chapter of table.tBodies) {
    const rules = [...chapter.rows].slice(1);
    rules.forEach((row) => (row.hidden = !matches(row)));
    const visible = rules.filter((row) => !row.hidden).length;
    chapter.hidden = visible === 0;
    shown += visible;
  }
  count.value = shown === 1 ? "1 rule" : `${shown} rules`;
}

function restore() {
  const saved = new URLSearchParams(location.hash.slice(1));
  filters.forEach((filter) => (filter.value = saved.get(filter.name) ?? ""));
  apply();
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  const chosen = filters.filter((filter) => filter.value).map((filter) => [filter.name, filter.value]);
  history.replaceState(null, "", "#" + new URLSearchParams(chosen));
  apply();
});
window.addEventListener("hashchange", restore);
restore();
