// A folder with a history of its own, a server on it, and a page that may neither fail nor leave it.

const { execFileSync, spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");

const playwright = require("@playwright/test");

const { expect } = playwright;
const JUDGE = path.join(process.env.JUDGE_TEST_PACKAGE, "judge");

class Desk {
  constructor(page, around) {
    this.page = page;
    this.folder = path.join(around, "내 풀이");
    this.options = {
      cwd: this.folder,
      env: { ...process.env, XDG_DATA_HOME: path.join(around, "data") },
    };
    fs.mkdirSync(this.folder, { recursive: true });
  }

  async start() {
    const args = ["serve", "--no-open", "--locale", "ko", "--port", this.address?.port ?? "0"];
    this.server = spawn(JUDGE, args, this.options);
    this.address = new URL(String(await once(this.server.stdout, "data")));
  }

  async kill() {
    if (this.server.kill("SIGKILL")) await once(this.server, "exit");
  }

  open(target) {
    const url = new URL(target, this.address);
    url.searchParams.set("token", this.address.searchParams.get("token"));
    return this.page.goto(url.href);
  }

  write(name, text) {
    fs.mkdirSync(path.dirname(path.join(this.folder, name)), { recursive: true });
    fs.writeFileSync(path.join(this.folder, name), text);
  }

  read(name) {
    const file = path.join(this.folder, name);
    return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : null;
  }

  judge(...args) {
    return execFileSync(JUDGE, args, this.options).toString();
  }

  get editor() {
    return this.page.locator(".editor .cm-content");
  }

  async type(text) {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** Presses a button, and gives the status once its run has ended. */
  async press(button) {
    const started = this.page.waitForResponse(/\/run\?/);
    await this.page.locator(button).click();
    await started;
    await expect(this.page.locator("#results")).toHaveAttribute("aria-busy", "false");
    return this.page.locator("#status");
  }
}

const test = playwright.test.extend({
  desk: async ({ page }, use, { outputDir }) => {
    const [desk, faults] = [new Desk(page, outputDir), []];
    await desk.start();
    page.on("pageerror", (error) => faults.push(error));
    page.on(
      "console",
      (line) => line.text().includes("Content Security Policy") && faults.push(line.text()),
    );
    page.on(
      "request",
      (request) => request.url().startsWith(desk.address.origin) || faults.push(request.url()),
    );
    await use(desk);
    await desk.kill();
    expect(faults).toEqual([]);
  },
});

const RIGHT_SUM = "def solution(a, b):\n    return (a + b) * (abs(a - b) + 1) // 2\n";

module.exports = { test, expect, RIGHT_SUM };
