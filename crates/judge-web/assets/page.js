// Small helpers that every script uses.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!element || (kind && !(element instanceof kind))) throw new Error(`the page lacks #${id}`);
  return /** @type {T} */ (element);
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(selector) {
  return [...document.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * Also for elements that arrive later.
 * @param {string} selector
 * @param {(element: HTMLElement) => void} act
 */
export function onClick(selector, act) {
  document.addEventListener("click", ({ target }) => {
    const element = target instanceof Element && target.closest(selector);
    if (element instanceof HTMLElement) act(element);
  });
}

/**
 * A cookie, so that the server draws the next page that way from the start.
 * @param {string} name
 * @param {string | undefined} value
 */
export function prefer(name, value) {
  document.cookie = `judge-${name}=${value}; max-age=31536000; path=/; samesite=strict`;
}

/**
 * Asks the server about this page's problem and file. An error's message is fit to show.
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {Record<string, string>} [form] With one, it is a POST.
 * @returns {Promise<Response>}
 */
export async function ask(path, query, form) {
  const { address = "", offline } = byId("workspace").dataset;
  const url = new URL(address, location.href);
  url.pathname = path;
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  const body = form && new URLSearchParams(form);
  // Only so small a request may outlive its page.
  const keepalive = path === "/file" && String(body).length < 60_000;
  const response = await fetch(url, body && { method: "POST", body, keepalive }).catch(() => null);
  if (!response) throw new Error(offline);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/**
 * @param {HTMLElement} notice
 * @param {unknown} error
 */
export function complain(notice, error) {
  notice.textContent = error instanceof Error ? error.message : String(error);
  notice.hidden = false;
}
