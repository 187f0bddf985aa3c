// Drives the playground, opened as a file, in Chromium. WEB is the built page's folder, COMPILE is the C compiler's
// command, PLAT is the compiled library, and CHROMIUM names the browser if it is not `chromium` on the PATH.
"use strict";
const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { after, afterEach, before, beforeEach, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const { WEB, COMPILE, PLAT, CHROMIUM } = process.env;
const CLASSIC_JUMP = 3.5 * 16;
let browser, page, pageErrors;

before(async () => {
  const executablePath = CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
after(() => browser.close());

beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 640, height: 600 }, permissions: ["clipboard-read", "clipboard-write"] });
  pageErrors = [];
  page.on("pageerror", (error) => pageErrors.push(error));
  await page.goto(pathToFileURL(path.resolve(WEB, "index.html")).href);
  await waitForStatus(/Full jump/);
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(pageErrors, []);
});

const waitForStatus = (pattern) => page.locator("#status", { hasText: pattern }).waitFor();
const nextFrames = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
const press = (name) => page.getByRole("button", { name }).click();

async function picture() {
  await nextFrames();
  return page.locator("#screen").evaluate((canvas) => canvas.toDataURL());
}

async function heights() {
  await nextFrames();
  const [full, last] = (await page.textContent("#status")).match(/\d+\.\d/g).map(Number);
  return { full, last };
}

function assertNear(value, expected) {
  assert.ok(Math.abs(value - expected) <= 0.5, `${value} is not ${expected}`);
}

/** Holds Space until a jump of a new height has landed, and returns that height. */
async function jump() {
  const previous = (await heights()).last;
  await page.focus("#screen");
  await page.keyboard.down("Space");
  await page.locator("#status", { hasNotText: `last jump ${previous.toFixed(1)} ` }).waitFor();
  await page.keyboard.up("Space");
  return (await heights()).last;
}

test("moving the jump_height slider changes the jump and its arc by that much", async () => {
  assertNear(await jump(), CLASSIC_JUMP);
  await page.fill("#set-jump_height", "90");
  assertNear((await heights()).full, 90);
  assertNear(await jump(), 90);
});

test("gravity changes a jump's path but not its height", async () => {
  await press("Pause");
  const usual = await picture();
  await page.fill("#set-gravity", "500");
  assert.notEqual(await picture(), usual);
  assertNear((await heights()).full, CLASSIC_JUMP);
});

test("every field of plat_tuning has a slider, and plat.h accepts both of its ends", async () => {
  const struct = /struct plat_tuning \{(.*?)uint32_t made;/s.exec(fs.readFileSync("plat.h", "utf8"))[1];
  const fields = struct.replace(/\/\*.*?\*\//gs, "").match(/\w+(?=[,;])/g);
  const results = await page.locator("input[type=range]").evaluateAll((sliders) =>
    sliders.map((slider) => {
      const errors = [slider.min, slider.max].map((end) => {
        slider.value = end;
        slider.dispatchEvent(new Event("input"));
        return document.getElementById("error").textContent;
      });
      return slider.labels[0].textContent + errors.join("");
    }),
  );
  assert.deepEqual(results, ["gravity", ...fields]);
});

test("the copied C compiles and gives the tuning that the page shows", async () => {
  await press("NINJA");
  const changes = { gravity: 900, jump_height: 70, coyote_time: 0.23, air_jumps: 2, normal_jump: 1, air_turn: 4810 };
  for (const [name, value] of Object.entries(changes)) await page.fill(`#set-${name}`, String(value));
  await press("Copy");
  await page.getByText("Copied").waitFor();
  const program = path.resolve(WEB, "..", "copied-tuning");
  const input = `#include "plat.h"
    #include <stdio.h>
    int main(void) {
        plat_world *world = plat_create(NULL);
        plat_id player = plat_add_character(world, (plat_rect){0, 0, 12, 16}, NULL, NULL);
        ${await page.evaluate(() => navigator.clipboard.readText())}
        plat_tuning t = plat_get_tuning(world, player);
        printf("%g %g %g %d %d %d %g", plat_get_gravity(world), t.jump_height, t.coyote_time, t.air_jumps,
               t.normal_jump, t.air_turn == PLAT_INSTANT, t.grip_time);
        plat_destroy(world);
    }\n`;
  execSync(`${COMPILE} ${PLAT} -x c - -o "${program}"`, { input });
  assert.equal(execSync(`"${program}"`, { encoding: "utf8" }), "900 70 0.23 2 1 1 4");
});

test("an edited level is played, and a bad one is named and leaves the last good one", async () => {
  await page.fill("#level", "\ufeff###\r\n...\r\n...\r\n.@.\r\n###\r\n\r\n");
  await waitForStatus(/Full jump 32\.0/); // two tiles of headroom
  await press("Pause");
  const good = await picture();
  for (const [text, cause] of [["@<b>\n####", /</], ["....\n####", /@/], ["#".repeat(40000), /bytes/]]) {
    await page.fill("#level", text);
    assert.match(await page.textContent("#error"), cause);
    assert.equal(await picture(), good);
  }
});

test("a paused game moves only by single steps", async () => {
  await page.keyboard.press("p");
  await page.keyboard.down("ArrowRight");
  const still = await picture();
  assert.equal(await picture(), still);
  await page.keyboard.press(".");
  const stepped = await picture();
  assert.notEqual(stepped, still);
  assert.equal(await picture(), stepped);
});

test("debug drawing comes and goes", async () => {
  await press("Pause");
  const plain = await picture();
  await page.check("#debug");
  assert.notEqual(await picture(), plain);
  await page.uncheck("#debug");
  assert.equal(await picture(), plain);
});

test("a gamepad's A button jumps", async () => {
  await page.evaluate(() => (navigator.getGamepads = () => [null, { axes: [0, 0, 0, 0], buttons: [{ pressed: true }] }]));
  await waitForStatus(/last jump [1-9]/);
  assertNear((await heights()).last, CLASSIC_JUMP);
});

test("every game runs, and takes the keys", async () => {
  const statuses = { shaft: /zone 1/, hills: /on the way/, balls: /rings left/, tour: /Meadow/, prototype: /gold/ };
  for (const [name, status] of Object.entries(statuses)) {
    await press(name);
    await waitForStatus(status);
  }
  await nextFrames();
  await page.keyboard.down("ArrowLeft");
  await waitForStatus(/fell off/);
});
