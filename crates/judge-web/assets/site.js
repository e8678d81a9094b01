// What every page has: the preferences, the exam's clock, and the bank's live search.

import { all, byId, onClick, prefer } from "./page.js";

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
  menu.addEventListener("change", () => location.assign(byId(menu.id, HTMLSelectElement).value));
}

for (const form of all("form[data-confirm]")) {
  form.addEventListener("submit", (event) => {
    if (!confirm(form.dataset.confirm)) event.preventDefault();
  });
}

for (const clock of all("[data-deadline]")) {
  const show = () => {
    const seconds = (Number(clock.dataset.deadline) - Date.now()) / 1000;
    const rest = [seconds / 60, seconds].map((part) => String(Math.floor(part) % 60).padStart(2, "0"));
    const left = [Math.floor(seconds / 3600), ...rest].join(":");
    clock.textContent = seconds > 0 ? left : String(clock.dataset.ended);
    clock.classList.toggle("bad", seconds < 300);
  };
  setInterval(show, 250);
}

if (all(".code textarea").length > 0) import("./code.js");

const filter = document.getElementById("filter");
if (filter instanceof HTMLFormElement) searchAsTyped(filter);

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
