// What every page has: the preferences, the exam's clock, and the bank's live search.

import { all, byId, onClick, prefer } from "./page.js";

const RELOAD_MS = 2000;
const EXAM_POLL_MS = 3000;
const LAST_MINUTES = 5;

onClick("[data-locale]", (button) => {
  prefer("locale", button.dataset.locale);
  location.reload();
});

onClick("#theme", () => {
  const { dataset } = document.documentElement;
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? usual) === "dark" ? "light" : "dark";
  prefer("theme", dataset.theme);
});

onClick("[data-back]", () => history.back());

for (const menu of all("select[data-go]")) {
  if (menu instanceof HTMLSelectElement) goOnChoice(menu);
}

for (const form of all("form[data-confirm]")) {
  form.addEventListener("submit", (event) => {
    if (!confirm(form.dataset.confirm)) event.preventDefault();
  });
}

if (all("[data-deadline]").length > 0) runExamClock();
if (all("[data-reload]").length > 0) setTimeout(() => location.reload(), RELOAD_MS);
if (all(".code textarea").length > 0) import("./code.js");

const filter = document.getElementById("filter");
if (filter instanceof HTMLFormElement) searchAsTyped(filter);

/**
 * An option's value is an address. An arrow key only moves in the menu, and Enter chooses.
 * @param {HTMLSelectElement} menu
 */
function goOnChoice(menu) {
  let isMoving = false;
  const reset = () => [...menu.options].forEach((it) => (it.selected = it.defaultSelected));
  const go = () => {
    const { dataset, defaultSelected, value } = menu.selectedOptions[0];
    if (dataset.language) prefer("language", dataset.language);
    if (!defaultSelected) location.assign(value);
  };
  menu.addEventListener("keydown", ({ key }) => {
    isMoving = key.startsWith("Arrow");
    if (key === "Enter") go();
  });
  menu.addEventListener("keyup", () => (isMoving = false));
  menu.addEventListener("change", () => isMoving || go());
  menu.addEventListener("blur", reset);
  addEventListener("pageshow", reset);
}

function runExamClock() {
  const notice = byId("exam-ended");
  let isHandedIn = false;
  // `judge exam --end`, or another tab, may end it early.
  setInterval(async () => {
    const answer = notice.hidden && (await fetch(notice.dataset.poll ?? "").catch(() => null));
    if (answer && answer.ok) isHandedIn = await answer.json();
  }, EXAM_POLL_MS);
  setInterval(() => {
    for (const clock of all("[data-deadline]")) {
      const left = isHandedIn ? 0 : Math.max(0, Number(clock.dataset.deadline) - Date.now()) / 1000;
      const rest = [left / 60, left].map((part) => String(Math.floor(part) % 60).padStart(2, "0"));
      clock.textContent = [Math.floor(left / 3600), ...rest].join(":");
      clock.classList.toggle("bad", left < LAST_MINUTES * 60);
      notice.hidden = left > 0;
    }
  }, 250);
}

/** @param {HTMLFormElement} form */
function searchAsTyped(form) {
  let latest = "";
  form.addEventListener("input", async () => {
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    const url = (latest = `/?${new URLSearchParams(fields.filter(([, value]) => value))}`);
    const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
    const found = page.getElementById("found");
    if (url !== latest || !found) return;
    byId("found").replaceWith(found);
    history.replaceState(null, "", url);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    form.querySelector("input")?.focus();
  });
}
