// The lines that findings point to. A mark follows its line as the text is edited.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export const markLines = StateEffect.define<number[]>();

const found = Decoration.line({ class: "found" });

export const markedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const lines: number[] | undefined = effects.find((effect) => effect.is(markLines))?.value;
    if (!lines) return marks.map(changes);
    const present = [...new Set(lines)].filter((line) => line >= 1 && line <= newDoc.lines);
    return Decoration.set(
      present.map((line) => found.range(newDoc.line(line).from)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
