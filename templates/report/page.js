"use strict";
// Sorting, filtering and the theme. Without this script the page still reads, and evidence still opens.

function showControls() {
  for (const control of document.querySelectorAll(".filter, #theme")) control.hidden = false;
}

function sortBy(header) {
  const body = header.closest("table").tBodies[0];
  const descending = header.ariaSort ? header.ariaSort === "ascending" : header.classList.contains("num");
  for (const other of header.parentElement.cells) other.ariaSort = null;
  header.ariaSort = descending ? "descending" : "ascending";
  const compare = (one, other) =>
    "sort" in one.dataset
      ? one.dataset.sort - other.dataset.sort
      : one.textContent.trim().localeCompare(other.textContent.trim());
  const at = header.cellIndex;
  body.append(...[...body.rows].sort((a, b) => compare(a.cells[at], b.cells[at]) * (descending ? -1 : 1)));
}

function filterBy(input) {
  const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
  const rows = [...input.closest(".table").querySelector("tbody").rows];
  for (const row of rows) row.hidden = !words.every((word) => row.textContent.toLowerCase().includes(word));
  const shown = rows.filter((row) => !row.hidden).length;
  input.nextElementSibling.value = words.length ? `${shown} of ${rows.length}` : "";
}

function switchTheme() {
  const root = document.documentElement.dataset;
  const dark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.theme = dark ? "light" : "dark";
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-sorts]")) sortBy(target.closest("th"));
  if (target.closest("#theme")) switchTheme();
});
document.addEventListener("input", ({ target }) => target.closest(".filter") && filterBy(target));
showControls();
