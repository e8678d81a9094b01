// The editor of a build without the bundle: the text area itself. ../editor has the other one.

/**
 * @typedef {object} Editor
 * @property {() => string} text
 * @property {(text: string) => void} replace Does not count as typing.
 * @property {(lines: number[]) => void} mark
 * @property {(line: number) => void} goTo
 */

/**
 * @param {HTMLTextAreaElement} area
 * @param {() => void} onTyped
 * @returns {Editor}
 */
export function createEditor(area, onTyped) {
  let isLeaving = false;
  area.addEventListener("input", onTyped);
  area.addEventListener("keydown", (event) => {
    const indent = /^ */.exec(area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "");
    const typed = { Tab: "    ", Enter: `\n${indent}` }[event.key];
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.isComposing);
    if (typed && isPlain && !isLeaving && !area.readOnly) {
      event.preventDefault();
      // Unlike `setRangeText`, this can be undone.
      document.execCommand("insertText", false, typed);
    }
    isLeaving = event.key === "Escape";
  });
  if (area.readOnly) area.rows = area.value.split("\n").length;
  return {
    text: () => area.value,
    replace: (text) => void (area.value = text),
    // A text area cannot colour a line; `goTo` selects it.
    mark() {},
    goTo(line) {
      const lines = area.value.split("\n").slice(0, line);
      const end = lines.join("\n").length;
      area.focus();
      area.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    },
  };
}
