// Highlighting and indentation, by the judge's name for a language.

import { cpp } from "@codemirror/lang-cpp";
import { go } from "@codemirror/lang-go";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import { MySQL, sql } from "@codemirror/lang-sql";
import { StreamLanguage } from "@codemirror/language";
import { csharp, kotlin, scala } from "@codemirror/legacy-modes/mode/clike";
import { ruby } from "@codemirror/legacy-modes/mode/ruby";
import type { Extension } from "@codemirror/state";

export const languages: Record<string, (() => Extension) | undefined> = {
  c: cpp,
  cpp,
  csharp: () => StreamLanguage.define(csharp),
  go,
  java,
  javascript,
  kotlin: () => StreamLanguage.define(kotlin),
  python,
  ruby: () => StreamLanguage.define(ruby),
  rust,
  scala: () => StreamLanguage.define(scala),
  sql: () => sql({ dialect: MySQL }),
};
