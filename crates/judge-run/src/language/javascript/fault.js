// Says where in the user's file an error arose, and of what kind it is.
"use strict";

/**
 * The first that fits the error's name and words decides.
 * @type {[RegExp, string][]}
 */
const CAUSES = [
  [/^RangeError: Maximum call stack size exceeded$/, "deep-recursion"],
  [/^RangeError: Array buffer allocation failed$/, "out-of-memory"],
  [/^RangeError: Division by zero$/, "division-by-zero"],
  [/^RangeError: Invalid (typed array length|count value): -/, "negative-size"],
  [/^RangeError: (offset is out of bounds|Offset is outside the bounds)/, "out-of-bounds"],
  [/^(SyntaxError: Cannot convert .*|RangeError: .* NaN cannot be .*) to a BigInt/, "not-a-number"],
  [/^ReferenceError: .* (is not defined|before initialization)$/, "undefined-name"],
  [/^TypeError: Reduce of empty array/, "empty"],
  [/^TypeError: Cannot (read|set) propert.* of (undefined|null)\b/, "null-value"],
  [/^TypeError: Cannot (destructure .* as it is|convert) (undefined|null)\b/, "null-value"],
  [/^TypeError: (undefined|object null) is not iterable/, "null-value"],
  [/^TypeError: Cannot mix BigInt/, "wrong-type"],
];

/**
 * The user's lines on a stack, the innermost first.
 * @param {string} stack
 * @param {string} source
 * @returns {number[]}
 */
function linesOf(stack, source) {
  const frames = stack.split("\n").filter((line) => line.startsWith("    at "));
  return frames.map((frame) => parseInt(frame.split(`${source}:`)[1])).filter((line) => line > 0);
}

/**
 * The commonest line, or 0 if none recurs. Of those that take turns, the last: a callback follows
 * its caller.
 * @param {number[]} lines
 * @returns {number}
 */
function recursiveLine(lines) {
  const counts = lines.map((line) => lines.filter((other) => other === line).length);
  const least = Math.max(3, ...counts) - 1;
  return Math.max(0, ...lines.filter((_, index) => counts[index] >= least));
}

/**
 * The `fault` note.
 * @param {unknown} error
 * @param {string} source
 * @param {string | undefined} lacked what was last asked for that only a newer Node.js has
 * @returns {string}
 */
function describe(error, source, lacked) {
  const message = String(error).replace(/[\r\n]+/g, " ");
  const lines = error instanceof Error ? linesOf(String(error.stack), source) : [];
  const isLacked = lacked && message.includes(`.${lacked} is not a function`);
  const cause = isLacked ? "newer-runtime" : CAUSES.find(([form]) => form.test(message))?.[1];
  if (cause !== "deep-recursion") {
    return `fault ${cause ?? "other"} ${lines[0] ?? 0} ${message}`;
  }
  // Spreading a long array into arguments fills the stack too.
  const isSpread = lines.length === 1;
  const place = isSpread ? `other ${lines[0]}` : `${cause} ${recursiveLine(lines.slice(1))}`;
  return `fault ${place} ${message}`;
}

module.exports = { describe, linesOf };
