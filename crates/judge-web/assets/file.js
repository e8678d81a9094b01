// Keeps the editor and its file the same, and loses the text of neither.

import { Shelf } from "./drafts.js";
import { createEditor } from "./editor.js";
import { ask, byId, complain, onClick } from "./page.js";

const PAUSE_BEFORE_SAVING_MS = 300;
const POLL_MS = 1000;

const workspace = byId("workspace").dataset;
export const editor = createEditor(byId("source", HTMLTextAreaElement), onTyped);

const path = () => `${workspace.folder}/${workspace.file}`;
const unsaved = new Shelf("unsaved", path);
/** What was typed here, when another editor's text took its place. */
const displaced = new Shelf("displaced", path);

/** The file's version and text, as last read or saved. */
let base = workspace.version ?? "";
let stored = editor.text();
/** @type {string | undefined} */
let sent;
let hasTyped = false;
let timer = 0;
/** Saves and looks take turns, so that each starts from the version that the last one left. */
let turn = Promise.resolve();

const draft = () => ({ text: editor.text(), base, sent });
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
  unsaved.put(draft());
  show("saving");
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_BEFORE_SAVING_MS);
}

async function send() {
  if (!isSaved()) {
    const text = (sent = editor.text());
    unsaved.update(draft());
    /** @type {{ file: string, version: string, changes: string | null }} */
    const saved = await (await ask("/file", { base }, { text })).json();
    if (saved.file !== workspace.file) moveToCopy(saved.file, saved.changes);
    [base, stored, sent] = [saved.version, text, undefined];
  }
  byId("save-trouble").hidden = true;
  if (!isSaved()) return unsaved.update(draft());
  unsaved.clear();
  if (hasTyped) show("saved");
}

async function look() {
  /** @type {{ version: string, text?: string }} */
  const { version, text } = await (await ask("/file", { base })).json();
  // If there is unsaved text by now, its save meets the conflict.
  if (!isSaved()) return;
  if (base && !version) show("missing");
  else if (byId("saved").classList.contains("bad")) show("saved");
  if (text === undefined) return;
  if (hasTyped) {
    displaced.put(draft());
    byId("changed").hidden = false;
  }
  editor.replace(text);
  [base, stored, hasTyped] = [version, text, false];
}

/**
 * @param {string} copy
 * @param {string | null} changes
 */
function moveToCopy(copy, changes) {
  const address = new URL(workspace.address ?? "", location.href);
  byId("original", HTMLAnchorElement).href = address.href;
  address.searchParams.set("file", copy);
  history.replaceState(null, "", address);
  [workspace.file, workspace.address] = [copy, address.href];
  byId("file", HTMLSelectElement).options[0].text = copy;
  byId("conflict-changes").innerHTML = changes ?? "";
  byId("conflict").hidden = false;
}

/**
 * If the file has changed since, the save puts it into a copy.
 * @param {import("./drafts.js").Draft | null} earlier
 */
function resume(earlier) {
  if (!earlier) return;
  if (![earlier.sent, earlier.text].includes(stored)) base = earlier.base;
  editor.replace(earlier.text);
  onTyped();
}

/** @param {"saving" | "saved" | "unsaved" | "missing"} state */
function show(state) {
  const label = byId("saved");
  label.textContent = label.dataset[state] ?? "";
  label.classList.toggle("bad", ["unsaved", "missing"].includes(state));
}

onClick("#changed button", async (button) => {
  const earlier = displaced.take();
  await save();
  if (button.id === "restore") resume(earlier);
  displaced.clear();
  byId("changed").hidden = true;
});

setInterval(() => {
  if (document.hidden) return;
  if (isSaved()) turn = turn.then(look).catch(() => {});
  else if (!byId("save-trouble").hidden) save();
}, POLL_MS);

document.addEventListener("visibilitychange", save);

resume(unsaved.take());
byId("changed").hidden = !displaced.take();
