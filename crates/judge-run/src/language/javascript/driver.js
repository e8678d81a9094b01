// Calls a JavaScript `solution` once. Usage: node driver.js SOURCE
"use strict";

const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");

// Taken now, because sloppy code may assign to any global.
const { Array, ArrayBuffer, BigInt, Error, JSON, Number, String, process } = globalThis;
const now = process.hrtime.bigint;
const resultPath = path.resolve("judge-result");
const MAX_NESTING = 16;

/**
 * @param {string} answer
 * @param {string | bigint} lastLine
 * @returns {never}
 */
function finish(answer, lastLine) {
  fs.writeFileSync(resultPath, `${answer}\n${lastLine}\n`);
  return process.exit(0);
}

/**
 * Prints an error as far as the user's own frames go.
 * @param {unknown} error
 * @param {string} source
 */
function printWithoutDriver(error, source) {
  const lines = (error instanceof Error ? String(error.stack) : util.inspect(error)).split("\n");
  const kept = lines.filter((line) => !line.startsWith("    at ") || line.includes(source));
  process.stderr.write(`${kept.join("\n")}\n`);
}

/**
 * Runs the file as a sloppy-mode module that is not the main one.
 * @param {string} filename
 * @returns {unknown} its `solution`
 */
function load(filename) {
  const text = fs.readFileSync(filename, "utf8");
  const userModule = { exports: {} };
  const scope = {
    require,
    module: userModule,
    exports: userModule.exports,
    __filename: filename,
    __dirname: path.dirname(filename),
  };
  // Globals, not parameters, so that the user may declare these names too.
  Object.assign(globalThis, scope);
  const options = { filename };
  try {
    vm.compileFunction(text, [], options);
  } catch (error) {
    printWithoutDriver(error, filename);
    finish("", "unparsable");
  }
  const epilogue = '\n;return typeof solution === "function" ? solution : module.exports.solution;';
  return vm.compileFunction(text + epilogue, [], options).call(userModule.exports);
}

/**
 * Unlike JSON.stringify, keeps every digit and tells holes, undefined and NaN from null.
 * @param {unknown} value
 * @param {number} nesting
 * @returns {string}
 */
function toJson(value, nesting) {
  if (typeof value === "number") {
    return String(Number.isInteger(value) && !Number.isSafeInteger(value) ? exactly(value) : value);
  }
  if (typeof value === "bigint" || typeof value === "boolean") {
    return String(value);
  }
  if (typeof value === "string") {
    return JSON.stringify(value);
  }
  if ((Array.isArray(value) || ArrayBuffer.isView(value)) && nesting < MAX_NESTING) {
    const items = /** @type {ArrayLike<unknown>} */ (value);
    return `[${Array.from(items, (item) => toJson(item, nesting + 1)).join(",")}]`;
  }
  return JSON.stringify({ "": util.inspect(value, { breakLength: Infinity }) });
}

/**
 * @param {number} integer
 * @returns {bigint | string}
 */
function exactly(integer) {
  return -(2 ** 63) <= integer && integer < 2 ** 63 ? BigInt(integer) : integer.toExponential();
}

function main() {
  const source = String(process.argv.pop());
  /** @type {unknown[]} */
  const args = JSON.parse(fs.readFileSync("judge-input", "utf8"));
  try {
    const solution = load(source);
    if (typeof solution !== "function") {
      finish("", "misdeclared");
    }
    const started = now();
    const answer = solution(...args);
    const elapsed = now() - started;
    finish(toJson(answer, 0), elapsed);
  } catch (error) {
    printWithoutDriver(error, source);
    process.exit(1);
  }
}

main();
