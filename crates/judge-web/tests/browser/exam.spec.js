// A mock exam, from its form to its review.

const fs = require("node:fs");

const { test, expect } = require("./desk.js");

test("an exam holds its findings back, survives a restart, and ends in a review", async ({
  page,
  desk,
}) => {
  await desk.open("/exam");
  for (const level of ["Lv. 2", "Lv. 3"]) await page.getByLabel(level).uncheck();
  await page.getByLabel("해시").check();
  await page.getByLabel("문제 수").fill("2");
  await page.getByLabel("시간(분)").fill("45");
  await page.getByRole("button", { name: "시험 시작" }).click();
  await expect(page.locator(".sitting time")).toHaveText(/0:4[345]:/);
  const titles = await page.locator("td.title").allTextContents();
  expect(titles).toHaveLength(2);

  await page.locator("td.title a").first().press("Enter");
  await expect(page.locator("#hint")).toContainText("시험이 끝난 뒤에");
  await expect(page.locator("#solution")).toContainText("시험이 끝난 뒤에");
  await desk.type("def solution(*arguments):\n    return [][0]\n");
  await expect(await desk.press("#submit")).toContainText("런타임 에러");
  await expect.poll(() => desk.judge("history", "--format", "json")).toContain('"exam":1');
  await expect(page.locator("#results :is(.finding, .case)")).toHaveCount(0);

  await desk.kill();
  await desk.start();
  await desk.open("/exam");
  await expect(page.locator("td.title")).toHaveText(titles);
  await page.locator("td.title a").first().press("Enter");
  await desk.type("def solution(*arguments):\n    return [][1]\n");
  await desk.press("#submit");
  await desk.open("/submission?id=2");
  await expect(page.locator("#results")).toContainText("시험이 끝난 뒤에");

  await page.locator(".exam-clock").click();
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "시험 끝내기" }).click();
  await expect(page.locator(".heading")).toContainText("2문제 중 0문제 해결");
  await expect(page.locator("[data-kind=crash]")).toContainText("인덱스가 범위를 벗어났습니다");
  await expect(page.locator(".study > .hint")).toHaveCount(2);
});

test("an exam starts from the starter code, and its page says when it has ended", async ({
  page,
  desk,
}) => {
  const id = JSON.parse(desk.judge("exam", "--count", "1", "--format", "json")).problems[0].problem;
  desk.write(`${id}.py`, "# my old answer");
  fs.utimesSync(`${desk.folder}/${id}.py`, 0, 0);
  await desk.open(`/problem?id=${id}`);
  await expect(desk.editor).toContainText("def solution");
  await expect(page.locator("#exam-ended")).toBeHidden();
  desk.judge("exam", "--end");
  await expect(page.locator("#exam-ended")).toBeVisible();
});
