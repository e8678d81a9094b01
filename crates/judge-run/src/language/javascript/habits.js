// Notes the lines of a sampled call that search a long array, or change its front.
"use strict";

const { note } = require("./driver.js");
const { linesOf } = require("./fault.js");

const { Error, String } = globalThis;

/**
 * A habit's name, the length from which it outweighs the rest of a line, and its methods.
 * @type {[string, number, string[]][]}
 */
const HABITS = [
  ["list-search", 32, ["includes", "indexOf", "lastIndexOf", "find", "findIndex"]],
  ["front-of-list", 2000, ["shift", "unshift"]],
];
/** A stack trace is slow. This is prime, so that lines which take turns are all seen. */
const USES_PER_LOOK = 211;

/**
 * A getter sees the array, yet leaves the method's time to the user's line, as no wrapper would.
 * @param {string} source
 */
function watch(source) {
  const noted = new Set();
  for (const [habit, leastLength, names] of HABITS) {
    for (const name of names) {
      const method = Reflect.get(Array.prototype, name);
      let uses = 0;
      Object.defineProperty(Array.prototype, name, {
        get() {
          if (this.length >= leastLength && uses++ % USES_PER_LOOK === 0) {
            const [line] = linesOf(String(new Error().stack), source);
            const fact = `habit ${habit} ${line}`;
            if (noted.size < noted.add(fact).size) {
              note(fact);
            }
          }
          return method;
        },
        set(value) {
          Object.defineProperty(this, name, { value, writable: true, configurable: true });
        },
      });
    }
  }
}

module.exports = { watch };
