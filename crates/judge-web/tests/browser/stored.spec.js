// A history in the first format is drawn whole.

const fs = require("node:fs");
const path = require("node:path");
const { DatabaseSync } = require("node:sqlite");

const { test, expect } = require("./desk.js");

const FORMAT_1 = path.join(__dirname, "../../../judge-history/tests/samples/format-1.sql");

test("a slow solution is plotted beside the reference, with its slow line marked", async ({
  page,
  desk,
}) => {
  const folder = path.join(desk.options.env.XDG_DATA_HOME, "judge");
  fs.mkdirSync(folder, { recursive: true });
  const database = new DatabaseSync(path.join(folder, "history.sqlite3"));
  database.exec(fs.readFileSync(FORMAT_1, "utf8"));
  database.close();

  await desk.open("/submission?id=1");
  const heightOf = async (part) => (await page.locator(`.plot svg ${part}`).last().boundingBox()).y;
  const heights = await Promise.all(
    [".projected circle", ".limit", ".reference circle"].map(heightOf),
  );
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  await expect(page.locator(".cm-line.found")).toHaveText("participant.remove(name)");

  await page.getByRole("button", { name: "English" }).click();
  await expect(page.locator("[data-kind=growth]")).toContainText("The time grows about as N^");
});
