// Search, sorting, the theme and links to a finding. The page can be read without this script.
"use strict";

const MOST_OPENED_BY_SEARCH = 12;
const MOST_OFFERED = 8;

const [search, order, theme, status, notice] = ["search", "order", "theme", "status", "notice"].map((id) =>
  document.getElementById(id),
);
const mainList = document.querySelector("main > .list");
const kernels = Array.from(document.querySelectorAll(".kernel"), (element, rank) => ({
  element,
  rank,
  list: element.parentElement,
  parts: Array.from(element.querySelectorAll(".part")),
}));

// Search

// A later search may close these again. What the reader has opened or used stays open.
const openedBySearch = new Set();
let lastSearch = "";

// Paths count only for a word that is in no name. Otherwise `histogram` would find every row of histogram.cu.
function testFor(word) {
  const has = (field) => (row) => row.dataset[field].includes(word);
  const isName = kernels.some(({ element, parts }) => [element, ...parts].some(has("words")));
  return has(isName ? "words" : "places");
}

// A word may be in the kernel's name or in a part's, so `trace variable-index` finds that cause in that kernel.
function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const tests = words.map(testFor);
  const isDeleting = lastSearch.startsWith(search.value);
  const reading = isDeleting && document.querySelector(".kernel[open]:not([hidden])");
  lastSearch = search.value;
  const foundByPart = [];
  for (const { element, parts } of kernels) {
    const missing = tests.filter((test) => !test(element));
    for (const part of parts) part.hidden = !missing.every((test) => test(part));
    element.hidden = missing.length > 0 && parts.every((part) => part.hidden);
    if (missing.length > 0 && !element.hidden) foundByPart.push(element);
  }
  hideEmptyGroups();
  openFindings(foundByPart, words.length > 0, reading);
  const shown = kernels.filter(({ element }) => !element.hidden).length;
  status.textContent = words.length ? `Found ${shown} of ${status.dataset.all}` : "";
}

function hideEmptyGroups() {
  for (const group of document.querySelectorAll(".group")) {
    group.hidden = !group.querySelector(".kernel:not([hidden]), .part:not([hidden])");
  }
}

// `reading` is a kernel that was open as the reader deleted text. Then no kernel opens or closes.
function openFindings(found, isSearching, reading) {
  for (const row of openedBySearch) {
    if (reading && (row.matches(".kernel") || row.querySelector(".kernel[open], .part[open]"))) continue;
    row.open = false;
    openedBySearch.delete(row);
  }
  if (!isSearching) {
    openedBySearch.clear();
    if (reading) reading.querySelector("summary").scrollIntoView({ block: "nearest" });
    return;
  }
  const opened = reading || found.length > MOST_OPENED_BY_SEARCH ? [] : found;
  const groups = [document.querySelector("main > .group"), ...found.map((each) => each.querySelector(".group"))];
  for (const row of [...opened, ...groups].filter((each) => each && !each.open)) {
    row.open = true;
    openedBySearch.add(row);
  }
}

function searchFor(text) {
  search.value = text;
  filter();
}

search.addEventListener("input", filter);
for (const button of document.querySelectorAll("[data-search]")) {
  button.addEventListener("click", () => searchFor(search.value === button.dataset.search ? "" : button.dataset.search));
}
document.addEventListener("click", (event) => {
  for (const row of openedBySearch) if (row.contains(event.target)) openedBySearch.delete(row);
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && search.value) {
    event.preventDefault();
    searchFor("");
  } else if (event.key === "/" && event.target !== search && !(event.ctrlKey || event.metaKey || event.altKey)) {
    event.preventDefault();
    search.select();
    search.focus();
  }
});

// Sorting and the theme

// Each figure is written so that the largest comes first. A kernel that lacks it goes last.
function sort() {
  const figure = (kernel) => Number(kernel.element.dataset[order.value] ?? -Infinity);
  const names = new Intl.Collator("en", { numeric: true });
  const compare = {
    worst: () => 0,
    name: (a, b) => names.compare(a.element.dataset.name, b.element.dataset.name),
  }[order.value] ?? ((a, b) => figure(b) - figure(a));
  kernels.sort((a, b) => compare(a, b) || a.rank - b.rank);
  // The kernel with the most registers may well have no stack.
  const unfolds = ["registers", "occupancy"].includes(order.value);
  for (const kernel of kernels) (unfolds ? mainList : kernel.list).append(kernel.element);
  hideEmptyGroups();
}

// A sandboxed page, as some CI servers show, has no storage. Its menus still work.
function remember(menu, storage, apply) {
  const key = `promote-dl ${menu.id}`;
  menu.addEventListener("change", apply);
  try {
    const stored = window[storage].getItem(key);
    menu.addEventListener("change", () => window[storage].setItem(key, menu.value));
    if (!Array.from(menu.options).some((option) => option.value === stored)) return;
    menu.value = stored;
    apply();
  } catch (error) {
    if (error.name !== "SecurityError") throw error;
  }
}

// The order lasts only for this tab, so that the next report opens with its worst kernels first.
remember(order, "sessionStorage", sort);
remember(theme, "localStorage", () => (document.documentElement.dataset.theme = theme.value));

// Links, as links.py writes them

const isAboutPart = (key) => key.endsWith("part");
const namesOf = (row) => new URLSearchParams(row.dataset.names);
const wordsOf = (text) => text.match(/[\p{L}\p{N}_]+/gu) ?? [];

function fitting(rows, names) {
  return rows.filter((row) => names.every(([key, name]) => namesOf(row).get(key) === name));
}

function partsOf(kernelElements) {
  return kernelElements.flatMap((each) => Array.from(each.querySelectorAll(".part")));
}

function followLink() {
  notice.hidden = true;
  if (!location.hash) return;
  const link = new URLSearchParams(location.hash.slice(1));
  const all = kernels.map(({ element }) => element);
  const named = link.has("kernel") ? fitting(all, [...link].filter(([key]) => !isAboutPart(key))) : [];
  const found = link.has("part") ? fitting(partsOf(named), [...link].filter(([key]) => isAboutPart(key))) : named;
  if (found.length === 1 && named.length === 1) return reveal(found[0]);

  const [kernel, part] = [link.get("kernel") ?? [...link.keys()].join(" "), link.get("part")];
  const wanted = part === null ? `“${kernel}”` : `“${part}” in “${kernel}”`;
  const offered = found.length ? found : nearest(named, all, kernel, part);
  const problem = found.length ? "may mean more than one thing" : "is not";
  tell(`The link is to ${wanted}, which ${problem} in this report.`, offered);
  if (offered.length === 1) reveal(offered[0]);
}

// Rows whose plain names the link has: other instances of a template, say, or a variable that has moved to a callee.
function nearest(named, all, kernel, part) {
  const plainName = (row, key) => wordsOf(namesOf(row).get(key).split(/<|\.\.\./)[0]).at(-1);
  const near = named.length ? named : all.filter((each) => wordsOf(kernel).includes(plainName(each, "kernel")));
  const words = part === null ? wordsOf(kernel) : [wordsOf(part).at(-1)];
  const parts = partsOf(near).filter((each) => words.includes(plainName(each, "part")));
  return parts.length ? parts : near;
}

function tell(problem, offered) {
  const links = offered.slice(0, MOST_OFFERED).map((row) => {
    const names = [row, row.parentElement.closest(".kernel")].filter(Boolean).map((each) => each.querySelector("code"));
    const file = row.closest(".kernel").querySelector(":scope > summary .name small");
    const text = [...names, file].filter(Boolean).map((each) => each.textContent).join(" in ");
    return Object.assign(document.createElement("a"), { href: `#${row.id}`, textContent: text });
  });
  const more = offered.length > links.length ? ` and ${offered.length - links.length} more` : "";
  const list = links.flatMap((link, index) => [index ? ", " : " Nearest: ", link]);
  notice.firstElementChild.replaceChildren(problem, ...list, more);
  notice.hidden = false;
}

function reveal(target) {
  if (target.closest("[hidden]")) searchFor("");
  for (let each = target; each; each = each.parentElement.closest("details")) {
    each.open = true;
    openedBySearch.delete(each);
  }
  document.querySelector(".linked")?.classList.remove("linked");
  target.classList.add("linked");
  target.scrollIntoView();
  target.querySelector("summary").focus({ preventScroll: true });
}

for (const type of ["load", "hashchange"]) addEventListener(type, followLink);
notice.querySelector("button").addEventListener("click", () => (notice.hidden = true));

// A piece of a bar is a shortcut to its part. The keyboard reaches the same part in the list below.
document.addEventListener("click", (event) => {
  const piece = event.target.closest("[data-part]");
  if (!piece) return;
  event.preventDefault();
  location.hash = `${piece.closest(".kernel").id}&${piece.dataset.part}`;
  followLink();
});

document.querySelector(".controls").hidden = false;
