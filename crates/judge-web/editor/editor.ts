// The editor of the packages: CodeMirror, behind the interface of ../assets/editor.js.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import type { Editor } from "../assets/editor.js";
import { languages } from "./languages.js";
import { markedLines, markLines } from "./marks.js";

const KOREAN_PHRASES: Record<string, string> = {
  Find: "찾기",
  Replace: "바꿀 내용",
  next: "다음",
  previous: "이전",
  all: "모두 선택",
  "match case": "대소문자 구분",
  regexp: "정규식",
  "by word": "단어 단위",
  replace: "바꾸기",
  "replace all": "모두 바꾸기",
  close: "닫기",
  "Go to line": "줄로 이동",
  go: "이동",
};

// No completion, as in the real test.
const typing: Extension = [
  history(),
  highlightActiveLine(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  keymap.of([
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    indentWithTab,
  ]),
];

export function createEditor(area: HTMLTextAreaElement, onTyped: () => void): Editor {
  const view = new EditorView({
    doc: area.value,
    extensions: [
      area.readOnly ? EditorState.readOnly.of(true) : typing,
      languages[area.dataset.language ?? ""]?.() ?? [],
      lineNumbers(),
      highlightSpecialChars(),
      syntaxHighlighting(classHighlighter),
      indentUnit.of(/^\t/m.test(area.value) ? "\t" : "    "),
      markedLines,
      EditorState.phrases.of(document.documentElement.lang === "ko" ? KOREAN_PHRASES : {}),
      EditorView.cspNonce.of(
        document.querySelector<HTMLScriptElement>("script[nonce]")?.nonce ?? "",
      ),
      EditorView.contentAttributes.of({ "aria-label": area.ariaLabel ?? "" }),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((it) => it.docChanged && !it.annotation(Transaction.remote)))
          onTyped();
      }),
    ],
  });
  area.replaceWith(view.dom);
  return {
    text: () => view.state.doc.toString(),
    replace(insert) {
      const { doc, selection } = view.state;
      view.dispatch({
        changes: { from: 0, to: doc.length, insert },
        selection: { anchor: Math.min(selection.main.head, insert.length) },
        annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
      });
    },
    mark(lines) {
      view.dispatch({ effects: markLines.of(lines) });
      const first = lines.find((line) => line <= view.state.doc.lines);
      // A past submission's page should open at its top.
      if (first && !area.readOnly) {
        view.dispatch({ effects: EditorView.scrollIntoView(view.state.doc.line(first).from) });
      }
    },
    goTo(line) {
      const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
      view.focus();
    },
  };
}
