// Uses the page that page_test.sh makes, as a reader would.

/** @type {string[]} */
const faults = [];

/**
 * @param {string} what
 * @param {unknown} actual
 * @param {unknown} wanted
 */
function check(what, actual, wanted) {
  if (JSON.stringify(actual) !== JSON.stringify(wanted)) faults.push(`${what}: ${JSON.stringify(actual)}`);
}

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {string} selector */
const shown = (selector) =>
  all(selector).filter((each) => each.offsetHeight > 0).map((each) => each.textContent);

/**
 * @param {Record<string, string>} choices By the name of a field. The others are cleared.
 * @returns The ids of the failures that are then in view.
 */
function filtered(choices) {
  for (const field of /** @type {HTMLInputElement[]} */ (all("input, select"))) {
    field.value = choices[field.name] ?? "";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return shown(".name");
}

const markupId = '"><img src=x>';
const markupTag = '<b>"{style}';
check("markup became elements", [all("img, b, i, u, s").length, all("script").length], [0, 2]);
check("an input ran", "ran" in window, false);
check("links to other files", all("[src], [href]").length, 0);
const typed = "say \x3c/script>\x3cscript>window.ran=1\x3c/script> &amp; {failures}\x3c!--";
check("input", shown("kbd")[0], typed);
check("heading", shown("h1"), ["2 passed, 3 failed, 1 known to fail"]);
check("charts", shown("tbody th").slice(0, 3), [markupTag, "verbs", "all"]);
check("stages", shown("tbody th").slice(3, 5), ["no repair", "spelling"]);

const widths = all("section:first-of-type tbody tr:last-child .bar span").map((part) => part.offsetWidth);
check("shares of the bar", widths.map((width) => Math.round(width / widths[1])), [2, 1, 1, 1]);

check("by tag", filtered({ tag: markupTag }), [markupId]);
check("by outcome", filtered({ outcome: "asked" }), ["which"]);
check("by both", filtered({ tag: "verbs", status: "known" }), ["later"]);
check("by words", filtered({ words: "KEY iron" }), ["which"]);
check("count", shown("output"), ["1 of 4"]);
check("unfiltered", filtered({}), [markupId, "which", "later", "<i>.jsonl:5"]);

const later = all("details")[2];
check("closed", later.innerText.includes("[drop lamp]"), false);
all("summary")[2].click();
for (const text of ["<u>", "spelling", "[drop lamp]"]) check(text, later.innerText.includes(text), true);

document.title = faults.join("; ") || "checked";
