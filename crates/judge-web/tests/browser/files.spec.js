// The editor's text is a file, which others may change too.

const { test, expect } = require("./desk.js");

const PAGE = "/problem?id=n-queen";

test("typing is saved, and another editor's change shows up", async ({ page, desk }) => {
  await desk.open(PAGE);
  await desk.type("# 내 코드");
  await expect(page.locator("#saved")).toHaveText("저장됨");
  expect(desk.read("n-queen.py")).toBe("# 내 코드");

  desk.write("n-queen.py", "# theirs\r\n");
  await expect(desk.editor).toHaveText("# theirs");
  await page.reload();
  await page.getByRole("button", { name: "사본으로 열기" }).click();
  await expect(page.locator("#file")).toContainText("n-queen.conflict-1.py");
  expect([desk.read("n-queen.py"), desk.read("n-queen.conflict-1.py")]).toEqual([
    "# theirs\r\n",
    "# 내 코드",
  ]);
});

test("a conflict keeps both texts, and typing goes on in the copy", async ({ page, desk }) => {
  desk.write("n-queen.py", "# first");
  await desk.open(PAGE);
  // The other editor saves while this page's save is on its way.
  const isSave = (url) => url.pathname === "/file" && url.searchParams.get("file") === "n-queen.py";
  await page.route(isSave, (route) => {
    if (route.request().method() === "POST") desk.write("n-queen.py", "# theirs");
    return route.continue();
  });
  await desk.type("# mine");
  await expect(page.locator("#conflict")).toBeVisible();
  await expect(page.locator("#conflict .before")).toContainText("# theirs");
  await page.keyboard.type(", and more");
  await expect.poll(() => desk.read("n-queen.conflict-1.py")).toBe("# mine, and more");
  await page.getByRole("link", { name: "원래 파일 열기" }).click();
  await expect(desk.editor).toHaveText("# theirs");
  await expect(page.locator("#file option")).toHaveText(["n-queen.py", "n-queen.conflict-1.py"]);
});

test("what is typed while the server is gone is saved once it is back", async ({ page, desk }) => {
  desk.write("n-queen.py", "# first");
  await desk.open(PAGE);
  await desk.editor.waitFor();
  await desk.kill();
  await desk.type("# typed meanwhile");
  await expect(page.locator("#save-trouble")).toContainText("연결할 수 없습니다");

  await desk.start();
  await desk.open(PAGE);
  await expect(desk.editor).toHaveText("# typed meanwhile");
  await expect.poll(() => desk.read("n-queen.py")).toBe("# typed meanwhile");
});

test("markup in a title, a statement, a file's name, a source or its output is text", async ({
  page,
  desk,
}) => {
  const markup = `'"></textarea><img src=x id=planted>&amp;`;
  const [name, literal] = [`${markup.replace("/", "")}.py`, JSON.stringify(markup)];
  const signature = "params = [{ name = 's', type = 'string' }]\nreturns = 'string'";
  const example = `[[cases]]\ninput = { s = ${literal} }\nexpected = ${literal}`;
  desk.write("own/problem.toml", `title = ${literal}\n[signature]\n${signature}\n${example}`);
  desk.write("own/statement.md", `${markup.replace("&", "\\&")}\n\n## Hint\n\n<p id=planted>`);
  desk.write(`own/${name}`, `def solution(s):\n    print(s)\n    raise Exception(${literal})\n`);
  const showsAsText = async (selector, text = markup) => {
    await expect(page.locator(selector).first()).toContainText(text);
    await expect(page.locator("#planted")).toHaveCount(0);
  };

  await desk.open("/files");
  await showsAsText("td.path", name);
  await page.getByRole("link", { name: markup }).click();
  for (const selector of ["h1", "#statement p"]) await showsAsText(selector);
  await showsAsText(".cm-content", literal);
  await showsAsText("#file", name);
  await desk.press("#run");
  await showsAsText("#results .output");
  await desk.press("#submit");
  await showsAsText("[data-kind=crash]", "<img src=x id=planted>");
  await desk.type(`def solution(s):\n    return s + '<b id=planted>'\n`);
  await desk.press("#submit");

  await desk.open("/history");
  await showsAsText("td.title");
  await page.locator("tbody a").first().click();
  await showsAsText(".lead", name);
  await showsAsText(".comparison .changes", "<img src=x id=planted>");
  await showsAsText(".actual", "<b id=planted>");
});

test("another tab does not drop the text that this one could not save", async ({
  page,
  desk,
  context,
}) => {
  desk.write("n-queen.py", "# first");
  await desk.open(PAGE);
  const typist = await context.newPage();
  await typist.goto(page.url());
  await typist.locator(".editor .cm-content").press("End");
  await desk.kill();
  await typist.keyboard.type(" and second");
  await expect(typist.locator("#save-trouble")).toBeVisible();
  await typist.close();

  await desk.start();
  await desk.open(PAGE);
  await expect.poll(() => desk.read("n-queen.py")).toBe("# first and second");
});

test("starting afresh leaves the old solution, and the new one is opened from then on", async ({
  page,
  desk,
}) => {
  desk.write("n-queen.py", "# solved");
  await desk.open(PAGE);
  await page.getByRole("link", { name: "새로 풀기" }).click();
  await expect(desk.editor).toContainText("def solution(n):");
  await desk.type("# again");
  await expect(page.locator("#saved")).toHaveText("저장됨");
  await desk.open(PAGE);
  await expect(page.locator("#file option")).toHaveText(["n-queen.try-2.py", "n-queen.py"]);
  expect(desk.read("n-queen.py")).toBe("# solved");
});
