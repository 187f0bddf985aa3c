// The page of one game, which examples/host/web/page.sh writes. PROTOTYPE is that game's WebAssembly module.
"use strict";
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { openPage } = require("./visit.js");

const { WEB, PROTOTYPE } = process.env;

/** In the page: whether its picture has the red of the banner that says that the game is lost. */
function showsDefeat() {
  const DANGER = 0xff6854ff; // kit.h's, as a pixel
  const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1280, 720);
  return new Uint32Array(data.buffer).includes(DANGER);
}

test("a game's own page plays it, with no other file", async () => {
  const file = path.resolve(WEB, "..", "prototype.html");
  fs.writeFileSync(file, execFileSync("sh", ["examples/host/web/page.sh", PROTOTYPE]));
  const { page } = await openPage(pathToFileURL(file).href);
  await page.waitForFunction(() => document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1).data[3]);
  await page.keyboard.down("ArrowLeft");
  await page.waitForFunction(showsDefeat);
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.press("r");
  await page.waitForFunction(`!(${showsDefeat})()`);
});
