// The work that the page keeps in its address.
"use strict";
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { deflateSync, inflateSync } = require("node:zlib");
const { visit, assertNear } = require("./visit.js");

const packed = (level) => encodeURIComponent(deflateSync(level).toString("base64"));
const endingOf = (address) => new URL(address).hash;
const workOn = async (me) => ({ code: await me.code(), level: await me.page.inputValue("#level") });

function waitForLevel(me, level) {
  return me.page.waitForFunction((wanted) => document.getElementById("level").value === wanted, level);
}

/** Reads the address as docs/examples.md describes it, without the page's own code. */
function levelIn(url) {
  const level = new URLSearchParams(url.hash.split("?")[1]).get("level");
  return level && inflateSync(Buffer.from(level, "base64")).toString();
}

test("a reload, and a teammate who gets the address, see the same tuning and level", async () => {
  const me = await visit();
  await me.press("NINJA");
  await me.type("gravity", 912.5);
  await me.type("jump_height", 70);
  await (await me.reveal("air_turn")).press("End");
  await (await me.reveal("normal_jump")).check();
  const level = "  @ /\\ G \n\n#-H-#x#\n";
  await me.useLevel(level);
  const mine = await workOn(me);
  await me.page.waitForURL((url) => levelIn(url) === level);
  await me.press("Copy link");
  await me.waitFor("#notice", "Copied");
  const link = await me.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, me.page.url());

  await me.page.reload();
  for (const reader of [me, await visit(endingOf(link))]) {
    await waitForLevel(reader, level);
    assert.deepEqual(await workOn(reader), mine);
    assertNear((await reader.heights()).full, 70);
  }
});

test("the address keeps the work while another game is shown", async () => {
  const me = await visit();
  await me.type("jump_height", 70);
  await me.press("shaft");
  await me.page.waitForURL(/#shaft\?/);
  await me.page.reload();
  await me.waitFor("#status", "zone 1");
  await me.press("lab");
  assertNear((await me.heights()).full, 70);
});

test("the address ends on the last of a long run of changes, within the browser's allowance", async () => {
  const me = await visit();
  const typed = "#".repeat(120); // Safari allows 100 rewrites in 30 seconds
  await me.page.fill("#level", "@\n");
  let rewrites = 0;
  me.page.on("framenavigated", () => rewrites++);
  await me.page.keyboard.type(typed);
  await me.page.waitForURL((url) => levelIn(url) === `@\n${typed}`);
  assert.ok(rewrites < 100, `${rewrites} rewrites`);
});

test("the address follows a stream of changes that never pauses", async () => {
  const me = await visit();
  await me.page.evaluate(() => {
    const area = document.getElementById("level");
    const { port1, port2 } = new MessageChannel(); // quicker than any timer
    let count = 0;
    port1.onmessage = () => {
      area.value = `@\n${"#".repeat(1 + (count++ % 100))}`;
      area.dispatchEvent(new Event("input"));
      if (!location.hash) port2.postMessage("again");
    };
    port2.postMessage("start");
  });
  await me.page.waitForURL(/level=/);
});

test("a level that is too long for the address is not shared, nor lost without a question", async () => {
  const me = await visit();
  const questions = [];
  me.page.on("dialog", (dialog) => {
    questions.push(dialog.type());
    return dialog.dismiss();
  });
  await me.useLevel("@", "#");
  await me.page.waitForURL((url) => levelIn(url) === "@\n#");
  await me.page.reload();
  await waitForLevel(me, "@\n#");
  assert.deepEqual(questions, []);

  await me.useLevel("#".repeat(40000));
  await me.press("Copy link");
  await me.waitFor("#notice", "too long");
  await Promise.all([me.page.waitForEvent("dialog"), me.page.evaluate(() => location.reload())]);
  assert.deepEqual(questions, ["beforeunload"]);
  assert.equal(levelIn(new URL(me.page.url())), "@\n#");
});

test("an address opens after a chat or a person has undone its escapes", async () => {
  const levels = Array.from({ length: 100 }, (_, i) => `@\n${"#".repeat(i + 1)}`);
  const level = levels.find((text) => packed(text).includes("%2B"));
  await waitForLevel(await visit(`#lab?v=1&preset=BARE&level=${decodeURIComponent(packed(level))}`), level);
});

test("a stored address of version 1 opens whole", async () => {
  const me = await visit(fs.readFileSync("tests/games/stored/address-1.txt", "utf8").trim());
  await waitForLevel(me, "@..G\n####");
  const code = await me.code();
  assert.match(code, /plat_set_gravity\(world, 900\)/);
  assert.match(code, /PLAT_STYLE_NINJA/);
  assert.deepEqual(code.match(/(?<=^tuning\.).*/gm), [
    "air_turn = PLAT_INSTANT;",
    "coyote_time = 0.23f;",
    "air_jumps = 2;",
    "normal_jump = true;",
  ]);
  assert.equal(await me.page.textContent("#notice"), "");
});

test("a damaged or later address is named, and changes nothing", async () => {
  const me = await visit();
  await me.type("jump_height", 70);
  await me.page.waitForURL(/jump_height/);
  const mine = await workOn(me);
  const level = `level=${packed("@\n#")}`;
  const faults = [
    [`v=2&preset=BARE&${level}`, /version “2”/],
    [`preset=BARE&${level}`, /no “v”/],
    ["v=1&preset=BARE&gravity=9", /cut short/],
    [`v=1&preset=FAST&${level}`, /“FAST” is not a preset/],
    [`v=1&preset=BARE&${level.slice(0, -8)}`, /level is damaged/],
    [`v=1&preset=BARE&gravity=much&${level}`, /gravity must be a number/],
    [`v=1&preset=BARE&run_speed=-1&${level}`, /: run_speed/],
    [`v=1&preset=BARE&air_jumps=1e30&${level}`, /air_jumps is far too large/],
    [`v=1&preset=BARE&level=${packed("#".repeat(1 << 24))}`, /too long/],
  ];
  for (const [query, cause] of faults) {
    await me.page.evaluate((hash) => (location.hash = hash), `#lab?${query}`);
    await me.waitFor("#notice", cause);
    assert.deepEqual(await workOn(me), mine);
    assert.equal(endingOf(me.page.url()), `#lab?${query}`);
  }
});

test("an address that names no game, as when all of it has been escaped, is not passed over in silence", async () => {
  const me = await visit(`#${encodeURIComponent(`lab?v=1&preset=BARE&level=${packed("@\n#")}`)}`);
  await me.waitFor("#notice", /not opened: “lab%3Fv.*” is not a game/);
  await me.page.evaluate(() => (location.hash = "#shaft"));
  await me.page.locator("#notice").waitFor({ state: "hidden" });
});

test("an address that is opened over other work can be undone", async () => {
  const me = await visit();
  await me.useLevel("@.\n##");
  await me.page.waitForURL(/level=/);
  await me.page.evaluate((hash) => (location.hash = hash), `#lab?v=1&preset=BARE&level=${packed("@\r\n#")}`);
  await waitForLevel(me, "@\n#");
  await me.press("Undo");
  await waitForLevel(me, "@.\n##");
});

test("text from an address stays text, and a setting of a later release is named", async () => {
  const markup = "</textarea><img src=x><b>&amp;";
  const me = await visit(`#lab?v=1&preset=BARE&${encodeURIComponent(markup)}=1&level=${packed(`@\n#${markup}`)}`);
  await me.waitFor("#notice", `left out: “${markup}”`);
  assert.equal(await me.page.inputValue("#level"), `@\n#${markup}`);
  assert.match(await me.code(), /BARE/);
  assert.equal(await me.page.locator("img, b").count(), 0);
});
