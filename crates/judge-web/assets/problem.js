// A problem's page: running, submitting, and the user's own cases.

import { linkFindings, markFindings } from "./code.js";
import { editor, save } from "./file.js";
import { ask, byId, complain, onClick, prefer } from "./page.js";
import { selectTab } from "./panes.js";

/**
 * A line of a run's answer. The server has escaped all text in its HTML.
 * @typedef {{ run?: number, fill?: string, append?: string, html: string }} Update
 */

/** @type {Promise<unknown>} Ends with the latest run. */
let latest = Promise.resolve();
let isWaiting = false;
let runId = 0;

/**
 * Stops the run in progress, and starts this one.
 * @param {boolean} submit
 */
async function start(submit) {
  if (isWaiting) return;
  isWaiting = true;
  await stop();
  await latest;
  latest = run(submit);
}

/** @param {boolean} submit */
async function run(submit) {
  const [status, results] = [byId("status"), byId("results")];
  status.replaceChildren(element("span", "busy", status.dataset.busy));
  results.replaceChildren();
  results.ariaBusy = "true";
  editor.mark([]);
  selectTab(byId("results-tab"));
  save();
  try {
    const response = await ask("/run", { submit: String(submit) }, { text: editor.text() });
    for await (const line of lines(response)) apply(JSON.parse(line));
  } catch (error) {
    status.replaceChildren();
    const cause = error instanceof TypeError ? byId("workspace").dataset.offline : error;
    complain(results.appendChild(element("p", "notice bad")), cause);
  }
  if (document.activeElement === byId("stop")) byId("run").focus();
  [runId, isWaiting, byId("stop").hidden, results.ariaBusy] = [0, false, true, "false"];
}

async function stop() {
  if (runId) await ask("/stop", {}, { run: String(runId) }).catch(() => {});
}

/** @param {Update} update */
function apply({ run, fill, append, html }) {
  if (run) [runId, isWaiting, byId("stop").hidden] = [run, false, false];
  if (fill) {
    byId(fill).innerHTML = html;
    byId(fill).scrollTop = 0;
  }
  if (append) {
    byId(append).insertAdjacentHTML("beforeend", html);
    byId(append).querySelector(".mark:last-child")?.scrollIntoView({ block: "nearest" });
  }
  if ((fill ?? append) === "results") markFindings(editor);
}

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; (chunk = await reader?.read())?.value; ) {
    const whole = (rest + chunk?.value).split("\n");
    rest = whole.pop() ?? "";
    yield* whole;
  }
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} [textContent]
 */
function element(tag, className, textContent) {
  return Object.assign(document.createElement(tag), { className, textContent });
}

/**
 * @param {"add" | "remove"} action
 * @param {string | undefined} input
 * @returns {Promise<boolean>} Whether it was done.
 */
async function changeCases(action, input = "") {
  selectTab(byId("cases-tab"));
  try {
    byId("own-cases").innerHTML = await (await ask(`/cases/${action}`, {}, { input })).text();
    return (byId("case-trouble").hidden = true);
  } catch (error) {
    complain(byId("case-trouble"), error);
    return false;
  } finally {
    byId("case-input").focus();
  }
}

linkFindings(editor);
onClick("#run", () => start(false));
onClick("#submit", () => start(true));
onClick("#stop", stop);
onClick("[data-keep]", (button) => changeCases("add", button.dataset.keep));
onClick("[data-remove]", (button) => changeCases("remove", button.dataset.remove));
onClick("[data-close]", (button) => button.parentElement?.toggleAttribute("hidden", true));

byId("new-case").addEventListener("submit", async (event) => {
  event.preventDefault();
  const input = byId("case-input", HTMLTextAreaElement);
  if (await changeCases("add", input.value)) input.value = "";
});

for (const menu of [byId("file", HTMLSelectElement), byId("language", HTMLSelectElement)]) {
  menu.addEventListener("change", async () => {
    const { name } = menu.selectedOptions[0].dataset;
    if (name) prefer("language", name);
    await save();
    location.assign(menu.value);
  });
}

document.addEventListener(
  "keydown",
  (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "KeyS"].includes(event.code)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.code === "Enter") start(event.shiftKey);
    else save();
  },
  // Before the editor, which has its own use for Ctrl-Enter.
  { capture: true },
);
