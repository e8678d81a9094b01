// Sees a solution ask for what the site's Node.js has and this one lacks.
"use strict";

const COPYING = "findLast findLastIndex toReversed toSorted with at";
/** @type {[object, string][]} */
const NEWER = [
  [Array.prototype, `${COPYING} toSpliced`],
  [Object.getPrototypeOf(Int8Array.prototype), COPYING],
  [String.prototype, "at isWellFormed toWellFormed"],
  [Set.prototype, "union intersection difference symmetricDifference"],
  [Set.prototype, "isSubsetOf isSupersetOf isDisjointFrom"],
  [
    Object.getPrototypeOf(Object.getPrototypeOf([].keys())),
    "drop every filter find flatMap forEach map reduce some take toArray",
  ],
  [Object, "groupBy hasOwn"],
  [Map, "groupBy"],
  [RegExp, "escape"],
];

/**
 * Each such method that the text calls stays undefined, but tells when it is looked up. So a call
 * on the wrong kind of value, which fails on the site too, is not taken for one.
 * @param {string} text
 * @returns {() => string | undefined} the last that was
 */
function watch(text) {
  /** @type {string | undefined} */
  let lacked;
  for (const [owner, names] of NEWER) {
    for (const name of names.split(" ")) {
      // Code that has the name as a string may be testing for it.
      const isCalled = text.includes(`.${name}(`) && !RegExp(`["'\`]${name}["'\`]`).test(text);
      if (!isCalled || name in owner) {
        continue;
      }
      Object.defineProperty(owner, name, {
        configurable: true,
        get() {
          lacked = name;
          return undefined;
        },
        set(value) {
          lacked = undefined;
          const plain = { value, writable: true, enumerable: true, configurable: true };
          Object.defineProperty(this, name, plain);
        },
      });
    }
  }
  return () => lacked;
}

module.exports = { watch };
