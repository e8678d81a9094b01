// Counts the lines that a call is on, for so much processor time.
// Usage: node sampled.js MILLISECONDS SOURCE
"use strict";

const fs = require("fs");
const { Session } = require("inspector");
const path = require("path");
const { Worker, isMainThread, workerData } = require("worker_threads");

const { Map, process } = globalThis;
const POLL_MILLISECONDS = 10;

/** @typedef {import("inspector").Profiler.ProfileNode} Node */

/** In milliseconds. */
function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * The `sample` notes. V8 gives a built-in's ticks the lines of its caller, but tells no line from
 * which Node's own JavaScript was called. That is sure only if one line uses the console.
 * @param {Node[]} nodes the root first
 * @param {string} source
 * @returns {string[]}
 */
function samplesOf(nodes, source) {
  const lines = fs.readFileSync(source, "utf8").split("\n");
  const usesConsole = /^[^/]*\bconsole\./;
  const printing = lines.flatMap((line, index) => (usesConsole.test(line) ? index + 1 : []));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  /** @type {string[]} */
  const samples = [];
  let [placed, unplaced] = [0, 0];
  /**
   * @param {Node} node
   * @param {"driver" | "user" | "library"} caller
   */
  const visit = (node, caller) => {
    const { url } = node.callFrame;
    let owner = caller;
    if (url.endsWith(path.basename(source))) {
      owner = "user";
    } else if (url) {
      owner = url.startsWith("node:") && caller !== "driver" ? "library" : "driver";
    }
    for (const { line, ticks } of owner === "driver" ? [] : (node.positionTicks ?? [])) {
      if (owner === "user" || printing.length === 1) {
        samples.push(`sample ${owner === "user" ? line : printing[0]} ${ticks}`);
        placed += ticks;
      } else {
        unplaced += ticks;
      }
    }
    node.children?.forEach((id) => visit(/** @type {Node} */ (byId.get(id)), owner));
  };
  visit(nodes[0], "driver");
  return 2 * unplaced > placed ? [] : samples;
}

/** @type {import("./driver.js").Measure} */
function sample(call, source) {
  const session = new Session();
  const report = () => {
    Object.assign(globalThis, { judgeStop: () => {} });
    session.post("Profiler.stop", (_, { profile }) =>
      require("./driver.js").note(samplesOf(profile.nodes, source).join("\n")),
    );
  };
  // A whole program goes on in its event handlers, after the call.
  process.once("exit", report);
  Object.assign(globalThis, { judgeStop: () => process.exit(0) });
  require("./habits.js").watch(source);
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.start");
  new Worker(__filename, { workerData: processorTime() + Number(process.argv[2]) }).unref();
  const started = process.hrtime.bigint();
  return [call(), process.hrtime.bigint() - started];
}

/** Only the inspector can interrupt a busy thread, and only from another. */
function stopAtDeadline() {
  setInterval(() => {
    if (processorTime() > workerData) {
      const session = new Session();
      session.connectToMainThread();
      session.post("Runtime.evaluate", { expression: "judgeStop()" });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    }
  }, POLL_MILLISECONDS);
}

if (isMainThread) {
  // Older releases lack this second optimiser, and would refuse the flag on the command line.
  require("v8").setFlagsFromString("--no-maglev");
  require("./driver.js").main(sample);
} else {
  stopAtDeadline();
}
