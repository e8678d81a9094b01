// Code that is only read, and the lines in any code that findings point to.

import { createEditor } from "./editor.js";
import { all, onClick } from "./page.js";

/** The results on the page, beside the editor that holds their source. */
export class Findings {
  /** @param {import("./editor.js").Editor} editor */
  constructor(editor) {
    this.editor = editor;
    /** The source that the results are about. */
    this.judged = editor.text();
    onClick("button[data-line]", (button) => this.#linesOf(button).forEach(editor.goTo));
    this.mark();
  }

  mark() {
    this.editor.mark(all("#results [data-line]").flatMap((found) => this.#linesOf(found)));
  }

  /**
   * Where its line is now. After an edit that is known only of a line that has no twin.
   * @param {HTMLElement} found
   * @returns {number[]} One line, or none.
   */
  #linesOf(found) {
    const [line, now] = [Number(found.dataset.line), this.editor.text()];
    if (now === this.judged) return [line];
    const text = this.judged.split("\n")[line - 1];
    /** @param {string} source */
    const places = (source) => source.split("\n").flatMap((it, at) => (it === text ? at + 1 : []));
    return places(this.judged).length === 1 && places(now).length === 1 ? places(now) : [];
  }
}

for (const area of all(".code textarea")) {
  if (!(area instanceof HTMLTextAreaElement)) continue;
  const isSubmission = area.closest(".halves") !== null;
  const editor = createEditor(area, () => {});
  if (isSubmission) new Findings(editor);
}
