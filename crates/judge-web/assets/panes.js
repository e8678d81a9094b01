// Tabs, and the dividers between panes.

import { all, byId, onClick } from "./page.js";

const KEY_STEP_PERCENT = 3;

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {HTMLElement} chosen */
export function selectTab(chosen) {
  for (const tab of siblings(chosen)) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
  }
}

/** @param {HTMLElement} tab */
function siblings(tab) {
  return all("[role=tab]").filter((other) => other.parentElement === tab.parentElement);
}

onClick("[role=tab]", selectTab);

for (const tab of all("[role=tab]")) {
  tab.addEventListener("keydown", ({ key }) => {
    const tabs = siblings(tab);
    const next = key in STEPS && tabs.at((tabs.indexOf(tab) + STEPS[key]) % tabs.length);
    if (!next) return;
    selectTab(next);
    next.focus();
  });
}

for (const divider of all(".divider")) {
  const isVertical = divider.ariaOrientation === "vertical";
  const name = isVertical ? "--reading" : "--editor";
  let percent = Number(localStorage.getItem(name)) || (isVertical ? 42 : 43);
  /** @param {number} wanted */
  const place = (wanted) => {
    percent = Math.min(80, Math.max(15, wanted));
    byId("main").style.setProperty(name, `${percent}%`);
    divider.ariaValueNow = percent.toFixed();
    localStorage.setItem(name, String(percent));
  };
  place(percent);
  divider.addEventListener("keydown", ({ key }) =>
    place(percent + KEY_STEP_PERCENT * (STEPS[key] ?? 0)),
  );
  divider.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  });
  divider.addEventListener("pointermove", (event) => {
    if (!divider.hasPointerCapture(event.pointerId)) return;
    const [whole, own] = [byId("main"), divider].map((it) => it.getBoundingClientRect());
    const moved = isVertical
      ? (event.clientX - own.x) / whole.width
      : (event.clientY - own.y) / whole.height;
    place(percent + 100 * moved);
  });
}
