// The user's own cases.

import { ask, byId, complain, onClick } from "./page.js";
import { selectTab } from "./panes.js";

const form = byId("new-case", HTMLFormElement);

/**
 * @param {"add" | "remove"} action
 * @param {Record<string, string>} fields
 */
async function change(action, fields) {
  selectTab(byId("cases-tab"));
  try {
    byId("own-cases").innerHTML = await (await ask(`/cases/${action}`, {}, fields)).text();
    byId("case-trouble").hidden = true;
  } catch (error) {
    complain(byId("case-trouble"), error);
  }
  byId("case-input").focus();
}

onClick("[data-keep]", ({ dataset }) => change("add", { input: dataset.keep ?? "" }));
onClick("[data-remove]", ({ dataset }) => change("remove", { input: dataset.remove ?? "" }));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await change("add", Object.fromEntries([...new FormData(form)].map((it) => it.map(String))));
  if (byId("case-trouble").hidden) form.reset();
});

form.addEventListener("keydown", (event) => {
  const isBreak = event.shiftKey || event.isComposing || "multiline" in form.dataset;
  if (event.key !== "Enter" || isBreak) return;
  event.preventDefault();
  form.requestSubmit();
});
