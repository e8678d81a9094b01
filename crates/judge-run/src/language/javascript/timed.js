// Measures the processor time of a call. Usage: node --single-threaded timed.js SOURCE
"use strict";

const { BigInt, process } = globalThis;

require("./driver.js").main((call) => {
  const started = process.cpuUsage();
  const answer = call();
  const { user, system } = process.cpuUsage(started);
  return [answer, BigInt(user + system) * 1000n];
});
