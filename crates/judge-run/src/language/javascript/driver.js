// Calls a JavaScript `solution` once, or runs a whole program. Usage: node driver.js SOURCE
"use strict";

const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");

// Taken now, because sloppy code may assign to any global.
const { Array, BigInt, Error, JSON, Number, RangeError, Reflect, String, process } = globalThis;
const now = process.hrtime.bigint;
const resultPath = path.resolve("judge-result");
const factsPath = path.resolve("judge-facts");
const isProgram = "JUDGE_PROGRAM" in process.env;
const MAX_NESTING = 16;
const ITEMS_PER_PIECE = 4096;
const BUFFER_LENGTH = 1 << 16;
const SITE_RELEASE = 24;
const MISSING = JSON.stringify({ "": "undefined" });

/**
 * What the solution last asked of this Node.js that only a newer one has.
 * @type {() => string | undefined}
 */
let lacked = () => undefined;

/** @param {string} fact */
function note(fact) {
  fs.appendFileSync(factsPath, `${fact}\n`);
}

/** @param {unknown} error */
function noteCause(error) {
  if (!(error instanceof Error)) {
    return;
  }
  const { code, message, syscall } = /** @type {NodeJS.ErrnoException} */ (error);
  if (error instanceof RangeError && message === "Maximum call stack size exceeded") {
    note("stack-overflow");
  } else if (error instanceof RangeError && message === "Array buffer allocation failed") {
    note("out-of-memory");
  } else if (syscall && (code === "EACCES" || code === "EPERM")) {
    note("denied");
  }
}

/**
 * @param {unknown} error
 * @param {string} source
 */
function noteFault(error, source) {
  try {
    note(require("./fault.js").describe(error, source, lacked()));
  } catch {
    // Sloppy code may have replaced a global, and the failure is reported even so.
  }
}

/** The call ends before any event comes, so only these two can read standard input. */
function watchInput() {
  let wasRead = false;
  for (const name of /** @type {const} */ (["readFileSync", "readSync"])) {
    const read = fs[name];
    /** @param {unknown[]} args */
    const watched = (...args) => {
      if (!wasRead && (args[0] === 0 || args[0] === "/dev/stdin")) {
        wasRead = true;
        note("read-input");
      }
      return Reflect.apply(read, fs, args);
    };
    Object.assign(fs, { [name]: watched });
  }
}

/** Programs read `/dev/stdin`, as they can on the site. */
function provideDevStdin() {
  const read = fs.readFileSync;
  /** @param {unknown[]} args */
  const readFileSync = (...[file, ...rest]) =>
    Reflect.apply(read, fs, [file === "/dev/stdin" ? 0 : file, ...rest]);
  Object.assign(fs, { readFileSync });
}

/**
 * @param {string} reason
 * @returns {never}
 */
function refuse(reason) {
  fs.writeFileSync(resultPath, `\n${reason}\n`);
  return process.exit(0);
}

/**
 * @param {unknown} answer
 * @param {bigint} nanoseconds
 * @returns {never}
 */
function finish(answer, nanoseconds) {
  const result = fs.openSync(resultPath, "w");
  fs.writeSync(result, " ");
  let buffer = "";
  writeJson(answer, 0, (piece) => {
    buffer += piece;
    if (buffer.length > BUFFER_LENGTH) {
      fs.writeSync(result, buffer);
      buffer = "";
    }
  });
  fs.writeSync(result, `${buffer}\n${nanoseconds}\n`);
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
 * Runs the file as a sloppy-mode module, which is the main one only if it is a whole program.
 * @param {string} filename
 * @returns {unknown} its `solution`
 */
function load(filename) {
  const text = fs.readFileSync(filename, "utf8");
  if (parseInt(process.versions.node) < SITE_RELEASE) {
    lacked = require("./newer.js").watch(text);
  }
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
  Object.assign(require, isProgram ? { main: userModule } : {});
  const options = { filename };
  try {
    vm.compileFunction(text, [], options);
  } catch (error) {
    printWithoutDriver(error, filename);
    refuse("unparsable");
  }
  const epilogue = '\n;return typeof solution === "function" ? solution : module.exports.solution;';
  return vm.compileFunction(isProgram ? text : text + epilogue, [], options).call(userModule.exports);
}

/**
 * @param {unknown} value
 * @param {number} nesting
 * @param {(piece: string) => void} write
 */
function writeJson(value, nesting, write) {
  const isList = Array.isArray(value) || util.types.isTypedArray(value);
  if (!isList || nesting >= MAX_NESTING) {
    write(scalarJson(value));
    return;
  }
  write("[");
  for (let start = 0; start < value.length; start += ITEMS_PER_PIECE) {
    const end = start + ITEMS_PER_PIECE < value.length ? start + ITEMS_PER_PIECE : value.length;
    if (areSafeIntegers(value, start, end)) {
      write((start ? "," : "") + value.slice(start, end).join(","));
      continue;
    }
    for (let index = start; index < end; index++) {
      write(index ? "," : "");
      writeJson(value[index], nesting + 1, write);
    }
  }
  write("]");
}

/**
 * @param {ArrayLike<unknown>} items
 * @param {number} start
 * @param {number} end
 * @returns {boolean}
 */
function areSafeIntegers(items, start, end) {
  let index = start;
  while (index < end && Number.isSafeInteger(items[index])) {
    index++;
  }
  return index === end;
}

/**
 * Unlike JSON.stringify, keeps every digit and tells holes, undefined and NaN from null.
 * @param {unknown} value
 * @returns {string}
 */
function scalarJson(value) {
  if (typeof value === "number") {
    return String(Number.isInteger(value) && !Number.isSafeInteger(value) ? exactly(value) : value);
  }
  if (typeof value === "bigint" || typeof value === "boolean") {
    return String(value);
  }
  if (typeof value === "string") {
    return JSON.stringify(value);
  }
  if (value === undefined) {
    return MISSING;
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

/**
 * Makes the call, and gives its answer and its nanoseconds.
 * @typedef {(call: () => unknown, source: string) => [unknown, bigint]} Measure
 */

/** @type {Measure} */
function byWallClock(call) {
  const started = now();
  const answer = call();
  return [answer, now() - started];
}

/**
 * @param {Measure} measure
 * @param {string} source
 */
function call(measure, source) {
  /** @type {unknown[]} */
  const args = JSON.parse(fs.readFileSync("judge-input", "utf8"));
  watchInput();
  const solution = load(source);
  if (typeof solution !== "function") {
    refuse("misdeclared");
  }
  finish(...measure(() => solution(...args), source));
}

/** @param {Measure} measure */
function main(measure) {
  const source = String(process.argv.pop());
  /** @param {unknown} error */
  const fail = (error) => {
    noteCause(error);
    printWithoutDriver(error, source);
    noteFault(error, source);
    process.exit(1);
  };
  if (process.platform === "win32") {
    provideDevStdin();
  }
  try {
    if (isProgram) {
      process.on("uncaughtException", fail);
      measure(() => load(source), source);
    } else {
      call(measure, source);
    }
  } catch (error) {
    fail(error);
  }
}

module.exports = { byWallClock, main, note };
if (require.main === module) {
  main(byWallClock);
}
