// Text that is in no file. The browser keeps it, in case the server is gone or this page is left.

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} base The version of the file that it was typed over.
 * @property {string} [sent] A save that may have arrived, though its answer did not.
 */

/** Each page writes under keys of its own, so that no other tab can replace or remove its text. */
const page = crypto.randomUUID();

export class Shelf {
  #key = "";

  /**
   * @param {string} kind
   * @param {() => string} path Of the file that is open.
   */
  constructor(kind, path) {
    this.prefix = () => JSON.stringify([kind, path()]);
  }

  /** @param {Draft} draft */
  put(draft) {
    this.clear();
    this.#key = this.prefix() + page;
    try {
      localStorage.setItem(this.#key, JSON.stringify(draft));
    } catch {
      // A full store must not stop the save itself.
    }
  }

  /**
   * Does nothing once another page has taken the draft over.
   * @param {Draft} draft
   */
  update(draft) {
    if (localStorage.getItem(this.#key)) this.put(draft);
  }

  clear() {
    localStorage.removeItem(this.#key);
  }

  /** @returns {Draft | null} This page's, or else one that another page left, which is now this one's. */
  take() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix()));
    if (!keys.includes(this.#key)) this.#key = keys[0] ?? "";
    const draft = JSON.parse(localStorage.getItem(this.#key) ?? "null");
    if (draft) this.put(draft);
    return draft;
  }
}
