// Search, sorting, the theme and links to a finding. The page can be read without this script.
"use strict";

const MOST_OPENED_BY_SEARCH = 12;

const search = document.getElementById("search");
const order = document.getElementById("order");
const theme = document.getElementById("theme");
const status = document.getElementById("status");

const kernels = Array.from(document.querySelectorAll(".kernel"), (element, rank) => ({
  element,
  rank,
  list: element.parentElement,
  parts: Array.from(element.querySelectorAll(".part")),
  isOpenedBySearch: false,
}));

// A word may be in the kernel's name or in a part's, so `trace variable-index` finds that cause in that kernel.
function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const foundByPart = [];
  for (const kernel of kernels) {
    const missing = words.filter((word) => !kernel.element.dataset.words.includes(word));
    for (const part of kernel.parts) {
      part.hidden = !missing.every((word) => part.dataset.words.includes(word));
    }
    kernel.element.hidden = missing.length > 0 && kernel.parts.every((part) => part.hidden);
    if (kernel.isOpenedBySearch) kernel.element.open = kernel.isOpenedBySearch = false;
    if (missing.length > 0 && !kernel.element.hidden) foundByPart.push(kernel);
  }
  if (foundByPart.length <= MOST_OPENED_BY_SEARCH) {
    for (const kernel of foundByPart) {
      if (!kernel.element.open) kernel.element.open = kernel.isOpenedBySearch = true;
    }
  }
  const shown = kernels.filter((kernel) => !kernel.element.hidden).length;
  status.textContent = words.length ? `Found ${shown} of ${status.dataset.all}` : "";
  for (const group of document.querySelectorAll(".group")) {
    group.hidden = !group.querySelector(".kernel:not([hidden]), .part:not([hidden])");
    group.open = words.length > 0;
  }
}

// Each figure is written so that the largest comes first. A kernel that lacks it goes last.
function sort() {
  const figure = (kernel) => Number(kernel.element.dataset[order.value] ?? -Infinity);
  const names = new Intl.Collator("en", { numeric: true });
  const compare = {
    worst: () => 0,
    name: (a, b) => names.compare(a.element.dataset.name, b.element.dataset.name),
  }[order.value] ?? ((a, b) => figure(b) - figure(a));
  kernels.sort((a, b) => compare(a, b) || a.rank - b.rank);
  for (const kernel of kernels) kernel.list.append(kernel.element);
}

function reveal(id) {
  const target = document.getElementById(id);
  if (!target?.matches(".kernel, .part")) return;
  if (target.closest("[hidden]")) {
    search.value = "";
    filter();
  }
  for (let each = target; each; each = each.parentElement.closest("details")) each.open = true;
  target.scrollIntoView();
  target.querySelector("summary").focus({ preventScroll: true });
}

search.addEventListener("input", filter);
order.addEventListener("change", sort);
theme.addEventListener("change", () => (document.documentElement.dataset.theme = theme.value));
for (const type of ["load", "hashchange"]) addEventListener(type, () => reveal(location.hash.slice(1)));

// A piece of a bar is a shortcut to its part. The keyboard reaches the same part in the list below.
document.addEventListener("click", (event) => {
  const id = event.target.closest("[data-part]")?.dataset.part;
  if (!id) return;
  event.preventDefault();
  location.hash = id;
  reveal(id);
});

for (const cause of document.querySelectorAll("[data-search]")) {
  cause.addEventListener("click", () => {
    search.value = search.value === cause.dataset.search ? "" : cause.dataset.search;
    filter();
  });
}

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  search.select();
  search.focus();
});

document.querySelector(".controls").hidden = false;
