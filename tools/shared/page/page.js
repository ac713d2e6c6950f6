// Filters the list of failures. Without this script the page still shows them all.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const count = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
const search = /** @type {HTMLInputElement} */ (form.querySelector("input"));
const menus = [...form.querySelectorAll("select")];
const items = /** @type {NodeListOf<HTMLLIElement>} */ (document.querySelectorAll("#failures > li"));

/**
 * @typedef {object} Failure
 * @property {HTMLLIElement} item
 * @property {string} text What a search looks through, in lower case.
 * @property {Record<string, string[]>} facets Its values, by the name of a menu.
 */

/** @type {Failure[]} */
const failures = [...items].map((item) => {
  // A trace names nearly every verb and thing, so it would match any search.
  const parts = item.querySelectorAll("summary, dd:not(.trace)");
  const { outcome = "", status = "", tags = "[]" } = item.dataset;
  return {
    item,
    text: [...parts].map((part) => part.textContent).join(" ").toLowerCase(),
    facets: { outcome: [outcome], status: [status], tag: JSON.parse(tags) },
  };
});

/** @returns {void} */
function applyFilters() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const { item, text, facets } of failures) {
    const isChosen = menus.every((menu) => menu.value === "" || facets[menu.name].includes(menu.value));
    item.hidden = !isChosen || !words.every((word) => text.includes(word));
  }
  count.value = `${failures.filter(({ item }) => !item.hidden).length} of ${failures.length}`;
}

for (const menu of menus) {
  const values = new Set(failures.flatMap(({ facets }) => facets[menu.name]));
  menu.append(...[...values].sort().map((value) => new Option(value, value)));
}
form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
form.hidden = failures.length === 0;
applyFilters();
