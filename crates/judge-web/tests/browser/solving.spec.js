// From the bank to a pass, and what is remembered of it.

const { test, expect, RIGHT_SUM } = require("./desk.js");

const CRASHING_SUM = "def solution(a, b):\n    print('reached')\n    return [a][b]\n";

test("a learner finds a problem, fails, reads why, passes, and sees what changed", async ({
  page,
  desk,
}) => {
  await desk.open("/");
  await page.getByRole("searchbox").pressSequentially("두 정수 사이의 합");
  await expect(page.locator("#found tbody tr")).toHaveCount(1);
  await page.locator("#found").getByRole("link", { name: "두 정수 사이의 합" }).click();
  await expect(desk.editor).toContainText("def solution(a, b):");

  await desk.type(CRASHING_SUM);
  await expect(await desk.press("#run")).toHaveText("3개 중 0개 성공");
  await expect(page.locator("#results")).toContainText("reached");
  await expect(await desk.press("#submit")).toContainText("런타임 에러");
  await expect(page.locator("[data-kind=crash]")).toContainText("인덱스가 범위를 벗어났습니다");
  await expect(page.locator(".editor .cm-line.found")).toHaveText("return [a][b]");

  await page
    .locator("[data-kind=smallest_input]")
    .getByRole("button", { name: "내 케이스에 추가" })
    .first()
    .click();
  await expect(page.locator(".own-cases li")).toHaveCount(1);
  await desk.type(RIGHT_SUM);
  await expect(await desk.press("#run")).toHaveText("4개 중 4개 성공");
  await expect(await desk.press("#submit")).toHaveText("통과100.0 / 100.0");
  await expect(page.locator(".editor .cm-line.found")).toHaveCount(0);
  expect(JSON.parse(desk.judge("history", "--format", "json")).submissions).toHaveLength(2);

  await page.getByRole("tab", { name: "제출 기록" }).click();
  await page.locator("#submissions a").first().click();
  await expect(page.locator(".changes .before")).toHaveText([
    /print\('reached'\)/,
    /return \[a\]\[b\]/,
  ]);
  await expect(page.locator(".changes .after")).toHaveText([/abs\(a - b\)/]);

  await page.getByRole("link", { name: "학습 현황" }).click();
  await expect(page.locator(".figures dd")).toHaveText(["1", "0", "0%", "2"]);
  await page.getByRole("link", { name: "문제", exact: true }).click();
  await page.getByLabel("모든 상태").selectOption("solved");
  await expect(page.locator("#found .title")).toHaveText(["두 정수 사이의 합"]);
});

test("cases arrive as they end, and the rest can be stopped", async ({ page, desk }) => {
  desk.write(
    "n-queen.py",
    "import time\ndef solution(n):\n    time.sleep(0 if n < 3 else 600)\n    return 2 - n\n",
  );
  await desk.open("/problem?id=n-queen");
  await page.locator("#submit").click();
  await expect(page.locator("#results .mark")).toHaveText([/테스트 1통과/, /테스트 2통과/]);
  await page.getByRole("button", { name: "중단" }).click();
  await expect(page.locator("#status")).toHaveText("중단했습니다");
  expect(JSON.parse(desk.judge("history", "--format", "json")).submissions).toEqual([]);
});

test("a case of one's own is checked, kept in a file, and removed", async ({ page, desk }) => {
  await desk.open("/problem?id=n-queen");
  await page.getByRole("tab", { name: "내 케이스" }).click();
  for (const [input, shown] of [
    ["[", "번째 글자"],
    ["13", "제한사항"],
    ["6", "6→4"],
  ]) {
    await page.locator("#case-input").fill(input);
    await page.keyboard.press("Enter");
    await expect(page.locator("#cases")).toContainText(shown);
  }
  expect(desk.read("n-queen.cases.toml")).toContain("input = { n = 6 }\nexpected = 4");
  await desk.press("#run");
  await expect(page.locator("#results .case").last().locator(".board")).toHaveCount(4);
  await page.getByRole("tab", { name: "내 케이스" }).click();
  await page.getByRole("button", { name: "삭제" }).click();
  await expect(page.locator(".own-cases li")).toHaveCount(0);
});

test("a wrong table has its wrong cell marked", async ({ page, desk }) => {
  const rows = "[[int(r == c > 0) for c in range(n)] for r in range(n)]";
  desk.write("identity-matrix.py", `def solution(n):\n    return ${rows}\n`);
  await desk.open("/problem?id=identity-matrix");
  await desk.press("#run");
  const first = page.locator("#results .case").first();
  await expect(first.locator(".expected .differs")).toHaveText(["1"]);
  await expect(first.locator(".actual .differs")).toHaveText(["0"]);
});

test("the keyboard is enough", async ({ page, desk }) => {
  const focused = page.locator(":focus");
  await desk.open("/");
  await page.keyboard.press("/");
  await page.keyboard.type("12912");
  await expect(page.locator("#found tbody tr")).toHaveCount(1);
  for (let step = 0; step < 4; step++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await desk.editor.waitFor();

  while ((await focused.and(page.getByRole("tab")).count()) === 0) await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#hint")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#solution")).toContainText("def solution");
  while ((await focused.and(desk.editor).count()) === 0) await page.keyboard.press("Tab");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("def solution(a, b):\nreturn (a + b) * (abs(a - b) + 1) // 2");
  await page.keyboard.press("Control+Enter");
  await expect(page.locator("#status")).toHaveText("3개 중 3개 성공");
  await page.keyboard.press("Control+Shift+Enter");
  await expect(page.locator("#status")).toContainText("100.0 / 100.0");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(focused).toHaveRole("separator");
});

test("the language, the theme and the solution's language are remembered", async ({
  page,
  desk,
}) => {
  await desk.open("/problem?id=sum-between&lang=python");
  await page.getByLabel("언어").selectOption({ label: "Java" });
  await expect(desk.editor).toContainText("class Solution");
  await page.goBack();
  await expect(page.locator("#language :checked")).toHaveText("Python3");
  await page.locator("#theme").click();
  await page.getByRole("button", { name: "English" }).click();
  await expect(page.getByRole("tab", { name: "Statement" })).toBeVisible();

  await desk.open("/problem?id=n-queen");
  await expect(page.locator("#file")).toHaveText("n-queen.java");
  await expect(page.locator("#run")).toContainText("Run");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(14, 17, 23)");
});

test("without the bundle, a text area does the job", async ({ page, desk }) => {
  await page.route("**/editor.js", (route) =>
    route.fulfill({ path: `${__dirname}/../../assets/editor.js` }),
  );
  await desk.open("/problem?id=sum-between");
  await page.locator("textarea#source").fill(CRASHING_SUM);
  await expect(await desk.press("#submit")).toContainText("런타임 에러");
  await page.getByRole("button", { name: "3행" }).click();
  await page.keyboard.type("    total = a + b\nreturn total * (abs(a - b) + 1) // 2");
  await expect(await desk.press("#run")).toHaveText("3개 중 3개 성공");
  await expect.poll(() => desk.read("sum-between.py")).toContain("\n    return total");
});
