// Keeps a right-to-left name from drawing in the numbers and punctuation that follow it, as it
// would in "1st NAME, 2nd NAME". Most names reach a page inside a stored sentence, where no
// template could put them in a <bdi>, so a left-to-right mark goes after each run of such text.

const MARK = "\u200e";
const RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]";
const RUN = new RegExp(`${RIGHT_TO_LEFT}(?:[^\\p{L}·]*${RIGHT_TO_LEFT})*`, "gu");
// Pasted text can bring an override that is never closed, which would mirror the rest of its line.
const CONTROLS = /[\u200e\u202a-\u202e\u2066-\u2069]/g;
const LEFT_ALONE = "bdi, script, textarea, option:not([value])";

const marked = (text) => text.replace(CONTROLS, "").replace(RUN, `$&${MARK}`);

function mark(node) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (!node.parentElement?.closest(LEFT_ALONE)) node.data = marked(node.data);
  } else {
    node.childNodes.forEach(markIfNeeded);
  }
}

function markIfNeeded(node) {
  const text = node.textContent;
  if (marked(text) !== text) mark(node);
}

markIfNeeded(document.body);
new MutationObserver((changes) => {
  for (const change of changes) change.addedNodes.forEach(markIfNeeded);
}).observe(document.body, { childList: true, subtree: true });

// A name that is copied from a page must still match itself in a search.
document.addEventListener("copy", (event) => {
  const text = String(getSelection());
  if (!text.includes(MARK)) return;
  event.clipboardData.setData("text/plain", text.replaceAll(MARK, ""));
  event.preventDefault();
});
