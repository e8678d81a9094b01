// A problem's page: running and submitting.

import "./cases.js";

import { Findings } from "./code.js";
import { editor, save } from "./file.js";
import { ask, byId, complain, onClick } from "./page.js";
import { selectTab } from "./panes.js";

/**
 * A line of a run's answer. The server has escaped all text in its HTML.
 * @typedef {{ run?: number, fill?: string, append?: string, html: string }} Update
 */

const [status, results] = [byId("status"), byId("results")];
const findings = new Findings(editor);

/** Ends with the latest run. */
let latest = Promise.resolve();
let runId = 0;

/**
 * Stops the run in progress, and starts this one.
 * @param {boolean} submit
 */
async function start(submit) {
  if (byId("run").ariaDisabled === "true") return;
  holdButtons(true);
  await stop();
  await latest;
  save();
  latest = show(submit, ask("/run", { submit: String(submit) }, { text: editor.text() }));
}

/**
 * @param {boolean} isSubmission Until it has its score, only the stop button ends it.
 * @param {Promise<Response>} feed
 */
async function show(isSubmission, feed) {
  holdButtons(true);
  status.replaceChildren(element("span", "busy", status.dataset.busy));
  results.replaceChildren();
  results.ariaBusy = "true";
  findings.judged = editor.text();
  findings.mark();
  selectTab(byId("results-tab"));
  try {
    for await (const line of lines(await feed)) {
      apply(JSON.parse(line));
      holdButtons(isSubmission && !status.querySelector(".verdict"));
    }
  } catch (error) {
    status.replaceChildren();
    const cause = error instanceof TypeError ? byId("workspace").dataset.offline : error;
    complain(results.appendChild(element("p", "notice bad")), cause);
  }
  if (document.activeElement === byId("stop")) byId("run").focus();
  [runId, byId("stop").hidden, results.ariaBusy] = [0, true, "false"];
  holdButtons(false);
}

/** @param {boolean} isHeld */
function holdButtons(isHeld) {
  for (const id of ["run", "submit"]) byId(id).ariaDisabled = String(isHeld);
}

async function stop() {
  if (runId) await ask("/stop", {}, { run: String(runId) }).catch(() => {});
}

/** @param {Update} update */
function apply({ run, fill, append, html }) {
  if (run) [runId, byId("stop").hidden] = [run, false];
  if (fill) byId(fill).innerHTML = html;
  if (append) byId(append).insertAdjacentHTML("beforeend", html);
  if ((fill ?? append) !== "results") return;
  // The site's lines are followed as they come; anything else is read from the top.
  results.scrollTop = results.lastElementChild?.matches(".mark") ? results.scrollHeight : 0;
  findings.mark();
}

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; (chunk = await reader?.read())?.value;) {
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

onClick("#run", () => start(false));
onClick("#submit", () => start(true));
onClick("#stop", stop);
onClick("#conflict button", () => (byId("conflict").hidden = true));

document.addEventListener(
  "keydown",
  (event) => {
    const isEnter = event.code.endsWith("Enter");
    if (!(event.ctrlKey || event.metaKey) || !(isEnter || event.code === "KeyS")) return;
    event.preventDefault();
    event.stopPropagation();
    if (isEnter) start(event.shiftKey);
    else save();
  },
  // Before the editor, which has its own use for Ctrl-Enter.
  { capture: true },
);

if ("judging" in byId("workspace").dataset) latest = show(true, ask("/follow", {}));
