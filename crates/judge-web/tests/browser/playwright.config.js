// Run from the checkout with `playwright test --config crates/judge-web/tests/browser`.
// JUDGE_TEST_PACKAGE is the folder of a `judge` that has the editor's bundle.

const { execSync } = require("node:child_process");

module.exports = {
  outputDir: "../../../../target/browser",
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  // These only turn a hang into a failure.
  timeout: 180_000,
  expect: { timeout: 90_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: execSync("command -v chromium || command -v google-chrome").toString().trim(),
    },
  },
};
