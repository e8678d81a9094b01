// Time against size.

const { test, expect } = require("./desk.js");

test("a slow solution is plotted beside the reference", async ({ page, desk }) => {
  const slow = "for name in completion:\n        participant.remove(name)\n    return participant[0]";
  desk.write("unfinished-runner.py", `def solution(participant, completion):\n    ${slow}\n`);
  await desk.kill();
  await desk.start("--time-limit", "500", "--explain-time", "30");
  await desk.open("/problem?id=unfinished-runner");
  await expect(await desk.press("#submit")).toContainText("시간 초과");
  for (const series of ["measured", "reference"]) {
    await expect(page.locator(`.plot g.${series} circle`).nth(1)).toBeVisible();
  }
  await expect(page.locator(".editor .cm-line.found")).toHaveText("participant.remove(name)");
});
