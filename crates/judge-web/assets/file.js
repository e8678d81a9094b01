// Keeps the editor and its file the same, and loses the text of neither.

import { createEditor } from "./editor.js";
import { ask, byId, complain, onClick } from "./page.js";

const PAUSE_BEFORE_SAVING_MS = 300;
const POLL_MS = 1000;

/**
 * Text that the server has not confirmed. The browser keeps it, in case the server is gone.
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} base
 * @property {string} [sent] A save that may have arrived, though its answer did not.
 */

const workspace = byId("workspace").dataset;
export const editor = createEditor(byId("source", HTMLTextAreaElement), onTyped);

/** The file's version and text, as last read or saved. */
let base = workspace.version ?? "";
let stored = editor.text();
/** @type {string | undefined} */
let sent;
/** What was typed here, when another editor's text took its place. */
let displaced = { text: "", base: "" };
let hasTyped = false;
let timer = 0;
/** Saves and looks take turns, so that each starts from the version that the last one left. */
let turn = Promise.resolve();

const draftKey = () => `draft:${workspace.folder}/${workspace.file}`;
const isSaved = () => editor.text() === stored;

/** @returns {Promise<void>} It never fails: the page says so if the text is not saved. */
export function save() {
  clearTimeout(timer);
  turn = turn.then(send).catch((error) => {
    complain(byId("save-trouble"), error);
    show("unsaved");
  });
  return turn;
}

function onTyped() {
  hasTyped = true;
  keepDraft();
  show("saving");
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_BEFORE_SAVING_MS);
}

async function send() {
  if (!isSaved()) {
    const text = (sent = editor.text());
    keepDraft();
    /** @type {{ file: string, version: string, changes: string | null }} */
    const saved = await (await ask("/file", { base }, { text })).json();
    if (saved.file !== workspace.file) moveToCopy(saved.file, saved.changes);
    [base, stored, sent] = [saved.version, text, undefined];
  }
  keepDraft();
  byId("save-trouble").hidden = true;
  if (hasTyped && isSaved()) show("saved");
}

async function look() {
  /** @type {{ version: string, text: string } | null} */
  const changed = await (await ask("/file", { base })).json();
  // If there is unsaved text by now, its save meets the conflict.
  if (!changed || !isSaved()) return;
  if (hasTyped) {
    displaced = { text: stored, base };
    byId("changed").hidden = false;
  }
  editor.replace(changed.text);
  [base, stored, hasTyped] = [changed.version, changed.text, false];
}

/**
 * @param {string} copy
 * @param {string | null} changes
 */
function moveToCopy(copy, changes) {
  localStorage.removeItem(draftKey());
  const address = new URL(workspace.address ?? "", location.href);
  byId("original", HTMLAnchorElement).href = address.href;
  address.searchParams.set("file", copy);
  history.replaceState(null, "", address);
  [workspace.file, workspace.address] = [copy, address.href];
  byId("file", HTMLSelectElement).options[0].text = copy;
  byId("conflict-changes").innerHTML = changes ?? "";
  byId("conflict").hidden = false;
}

function keepDraft() {
  /** @type {Draft} */
  const draft = { text: editor.text(), base, sent };
  try {
    if (isSaved()) localStorage.removeItem(draftKey());
    else localStorage.setItem(draftKey(), JSON.stringify(draft));
  } catch {
    // A full store must not stop the save itself.
  }
}

/** @param {Draft} draft */
function resume(draft) {
  if (![draft.sent, draft.text].includes(stored)) base = draft.base;
  editor.replace(draft.text);
  hasTyped = true;
  save();
}

/** @param {"saving" | "saved" | "unsaved"} state */
function show(state) {
  const label = byId("saved");
  label.textContent = label.dataset[state] ?? "";
  label.classList.toggle("bad", state === "unsaved");
}

onClick("#restore", () => {
  byId("changed").hidden = true;
  // Saved on its old version, it goes into a copy.
  save().then(() => resume(displaced));
});

setInterval(() => {
  if (document.hidden) return;
  if (isSaved()) turn = turn.then(look).catch(() => {});
  else if (!byId("save-trouble").hidden) save();
}, POLL_MS);

document.addEventListener("visibilitychange", save);
addEventListener("beforeunload", (event) => {
  if (!byId("save-trouble").hidden) event.preventDefault();
});

const draft = localStorage.getItem(draftKey());
if (draft) resume(JSON.parse(draft));
