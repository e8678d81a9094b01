// Results stay true to the text beside them.

const { test, expect } = require("./desk.js");

const PAGE = "/problem?id=sum-between";

test("a line is marked where it is now, and again after a reload", async ({ page, desk }) => {
  const marked = page.locator(".editor .cm-line.found");
  desk.write("sum-between.py", "def solution(a, b):\n    return (a b)\n");
  await desk.open(PAGE);
  await expect(await desk.press("#run")).toHaveText("컴파일 에러");
  await expect(marked).toHaveText("return (a b)");

  await desk.type("def solution(a, b):\n    return [][0]\n");
  await desk.press("#submit");
  await expect(page.locator("#saved")).toHaveText("저장됨");
  await page.reload();
  await expect(marked).toHaveText("return [][0]");
  await desk.editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("# one\n# two\n");
  await page.getByRole("button", { name: "2행" }).click();
  await expect(page.locator(".editor .cm-activeLine")).toHaveText("return [][0]");
});

test("only the stop button ends a submission, even on a page that was opened again", async ({
  page,
  desk,
}) => {
  desk.write("sum-between.py", "import time\ndef solution(a, b):\n    time.sleep(600)\n");
  await desk.open(PAGE);
  await page.locator("#submit").click();
  await expect(page.locator("#status")).toContainText("채점 중");
  await expect(page.locator("#run")).toBeDisabled();
  await page.reload();
  await expect(page.locator("#status")).toContainText("앞서 제출한");
  await page.getByRole("button", { name: "중단" }).click();
  await expect(page.locator("#run")).toBeEnabled();
  expect(JSON.parse(desk.judge("history", "--format", "json")).submissions).toEqual([]);
});
