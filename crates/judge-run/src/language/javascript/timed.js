// Measures the processor time of a call. Usage: node --single-threaded timed.js SOURCE
"use strict";

const { BigInt, process } = globalThis;

const { byWallClock, main } = require("./driver.js");

/** @type {typeof byWallClock} */
function byProcessorTime(call) {
  const started = process.cpuUsage();
  const answer = call();
  const { user, system } = process.cpuUsage(started);
  return [answer, BigInt(user + system) * 1000n];
}

// On Windows, processor time moves in steps of 16 ms.
main(process.platform === "win32" ? byWallClock : byProcessorTime);
