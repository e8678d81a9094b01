const fs = require("fs");
const kept = [];

const depth = (n) => (n === 0 ? 0 : depth(n - 1) + 2);

function solution(n) {
  switch (n) {
    case 1: for (;;);
    case 2: Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); break;
    case 3: for (;;) kept.push(new Array(100000).fill(n));
    case 4: for (;;) console.log("x".repeat(1000));
    case 5: return kept[0].length;
    case 6: process.exit(0);
    case 7: return depth(-1);
    case 8: fs.writeSync(1, Buffer.from([0xff])); fs.writeSync(2, Buffer.from([0xc0])); break;
    case 9: fs.readFileSync(0); break;
  }
  return depth(n);
}
