// Code that is only read, and the lines in any code that findings point to.

import { createEditor } from "./editor.js";
import { all, onClick } from "./page.js";

/** @typedef {import("./editor.js").Editor} Editor */

/** @param {Editor} editor */
export function markFindings(editor) {
  editor.mark(all("#results [data-line]").map((found) => Number(found.dataset.line)));
}

/** @param {Editor} editor */
export function linkFindings(editor) {
  onClick("button[data-line]", (button) => editor.goTo(Number(button.dataset.line)));
}

for (const area of all(".code textarea")) {
  if (!(area instanceof HTMLTextAreaElement)) continue;
  const isSubmission = area.closest(".halves") !== null;
  const editor = createEditor(area, () => {});
  if (isSubmission) [markFindings, linkFindings].forEach((use) => use(editor));
}
