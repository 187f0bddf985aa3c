// Opens the playground, as a file, in Chromium. WEB is the built page's folder, and CHROMIUM names the browser if it is
// not `chromium` on the PATH.
"use strict";
const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const path = require("node:path");
const { after, afterEach, before } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const PLAYGROUND = pathToFileURL(path.resolve(process.env.WEB, "index.html")).href;
const CLASSIC_JUMP = 3.5 * 16;
const COLORS = { gold: 0xffc940, violet: 0xb78cff }; // of kit.h
const BELOW_PANEL = { x: 0, y: 40, w: 640, h: 320 }; // in the game's units

let browser;
let pageErrors = [];

before(async () => {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
after(() => browser.close());
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const errors = pageErrors;
  pageErrors = [];
  assert.deepEqual(errors, []);
});

/** What a visitor does on one page, and what they see there. */
class Visit {
  constructor(page) {
    this.page = page;
  }

  press(name) {
    return this.page.getByRole("button", { name }).click();
  }

  waitFor(selector, text) {
    return this.page.locator(selector, { hasText: text }).waitFor();
  }

  waitForPose(pose) {
    return this.page.waitForFunction((end) => document.getElementById("screen").ariaLabel.endsWith(end), `: ${pose}`);
  }

  nextFrames() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Whether all of it is shown, inside the window. */
  async sees(selector) {
    const part = this.page.locator(selector);
    if (!(await part.isVisible())) return false;
    const box = await part.boundingBox();
    const { width, height } = this.page.viewportSize();
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
  }

  /** Unfolds the setting's group. */
  async reveal(name) {
    const slider = this.page.locator(`#set-${name}`);
    if (!(await slider.isVisible())) await this.page.locator("details", { has: slider }).locator("summary").click();
    return slider;
  }

  /** Types a setting's value into its number box. */
  async type(name, value) {
    await this.reveal(name);
    await this.page.fill(`#number-${name}`, String(value));
    await this.page.keyboard.press("Enter");
  }

  value(name) {
    return this.page.inputValue(`#number-${name}`);
  }

  code() {
    return this.page.textContent("#code");
  }

  /** Pastes a level over the last, and goes back to the game. */
  async useLevel(...lines) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), lines.join("\n"));
    await this.page.press("#level", "ControlOrMeta+a");
    await this.page.keyboard.press("ControlOrMeta+v");
    await this.page.keyboard.press("Escape");
  }

  async picture() {
    await this.nextFrames();
    return this.page.locator("#screen").evaluate((canvas) => canvas.toDataURL());
  }

  /** How many pixels of a part of the game's screen have just this colour. */
  async count(color, area = BELOW_PANEL) {
    await this.nextFrames();
    return this.page.locator("#screen").evaluate(
      (canvas, [wanted, { x, y, w, h }]) => {
        const { data } = canvas.getContext("2d").getImageData(2 * x, 2 * y, 2 * w, 2 * h);
        let found = 0;
        for (let at = 0; at < data.length; at += 4) {
          if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === wanted) found++;
        }
        return found;
      },
      [COLORS[color], area],
    );
  }

  async heights() {
    await this.nextFrames();
    const status = await this.page.textContent("#status");
    const numberAfter = (words) => Number(new RegExp(`${words} ([\\d.]+)`).exec(status)[1]);
    return { full: numberAfter("Full jump"), last: numberAfter("last jump") };
  }

  /** Holds Space until a jump of a new height has landed, and returns that height. */
  async jump() {
    const previous = (await this.heights()).last;
    await this.page.keyboard.press("Escape");
    await this.page.keyboard.down("Space");
    await this.page.locator("#status", { hasNotText: `last jump ${previous.toFixed(1)} ` }).waitFor();
    await this.page.keyboard.up("Space");
    return (await this.heights()).last;
  }
}

/** A page in a browser profile of its own. `options` are Playwright's. */
async function openPage(address, options) {
  const viewport = { width: 960, height: 640 };
  const page = await browser.newPage({ viewport, permissions: ["clipboard-read", "clipboard-write"], ...options });
  page.on("pageerror", (error) => pageErrors.push(error));
  await page.goto(address);
  return new Visit(page);
}

/** The playground, once it runs. `ending` follows its address, from the # on. */
async function visit(ending = "", options = {}) {
  const visitor = await openPage(PLAYGROUND + ending, options);
  await visitor.waitFor("#status", /./);
  return visitor;
}

function assertNear(value, expected) {
  assert.ok(Math.abs(value - expected) <= 0.5, `${value} is not ${expected}`);
}

module.exports = { visit, openPage, assertNear, CLASSIC_JUMP };
