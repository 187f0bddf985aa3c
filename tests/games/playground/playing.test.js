// The keys, fingers and gamepads, pausing, and the page's layout.
"use strict";
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { visit, assertNear, CLASSIC_JUMP } = require("./visit.js");

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 800, height: 370 } };

/** Puts one finger on each of these keys, and leaves them there. */
async function touch(me, ...codes) {
  const touchPoints = [];
  for (const code of codes) {
    const key = me.page.locator(`#touch [data-code=${code}]`);
    await key.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await key.boundingBox();
    touchPoints.push({ id: touchPoints.length, x: x + width / 2, y: y + height / 2 });
  }
  const session = await me.page.context().newCDPSession(me.page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  return () => session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("X dashes and Down crouches on the page as it opens", async () => {
  const me = await visit();
  await me.page.keyboard.down("ArrowDown");
  await me.waitForPose("crouch");
  await me.page.keyboard.up("ArrowDown");
  await me.waitForPose("ground");
  await me.page.keyboard.press("p");
  await me.page.keyboard.press("x");
  await me.page.keyboard.press(".");
  await me.waitForPose("dash");
});

test("a key whose move is off in this tuning says so, and offers to turn it on", async () => {
  const me = await visit();
  await me.press("NINJA");
  await me.nextFrames();
  await me.page.keyboard.press("x");
  await me.waitFor("#notice", "dash_speed is 0");
  await me.page.keyboard.press("ArrowDown");
  await me.waitFor("#notice", "crouch_height is 0");
  await me.press("Turn it on");
  await me.nextFrames();
  await me.page.keyboard.down("ArrowDown");
  await me.waitForPose("crouch");
});

test("an address with AGILE and a newer field opens, and its player hangs from a ledge and climbs it", async () => {
  const first = await visit();
  await first.press("AGILE");
  await first.type("mantle_time", 0.9);
  await first.useLevel("....", "..##", "..##", "..##", ".@##", "####");
  await first.press("Copy link");
  await first.waitFor("#notice", "Copied");
  const me = await visit(new URL(await first.page.evaluate(() => navigator.clipboard.readText())).hash);
  assert.match(await me.code(), /PLAT_STYLE_AGILE\);\ntuning.mantle_time = 0.9f;/);
  await me.page.keyboard.down("ArrowRight");
  await me.page.keyboard.down("Space");
  await me.waitForPose("ledge");
  await me.page.keyboard.up("ArrowRight");
  await me.page.keyboard.down("ArrowUp");
  await me.waitForPose("mantle");
  await me.waitForPose("ground");
});

test("a letter key goes by its Latin letter, or by its place under a layout that has none", async () => {
  const me = await visit();
  await me.press("Pause");
  const plain = await me.picture();
  const layouts = { Dvorak: { key: "v", code: "Period" }, Russian: { key: "м", code: "KeyV" } };
  for (const [layout, key] of Object.entries(layouts)) {
    await me.page.focus("#screen");
    await me.page.dispatchEvent("#screen", "keydown", key);
    assert.ok((await me.picture()) !== plain, `V does nothing under ${layout}`);
    await me.page.dispatchEvent("#screen", "keyup", key);
    assert.ok((await me.picture()) === plain, `V does more than draw under ${layout}`);
  }
});

test("debug drawing comes and goes, by its box or while V is held", async () => {
  const me = await visit();
  await me.press("Pause");
  const plain = await me.picture();
  await me.page.check("#debug");
  const debug = await me.picture();
  assert.notEqual(debug, plain);
  await me.page.uncheck("#debug");
  assert.equal(await me.picture(), plain);
  await me.page.keyboard.down("v");
  assert.equal(await me.picture(), debug);
  await me.page.keyboard.up("v");
  assert.equal(await me.picture(), plain);
});

test("the keys work after a click on the background, and the page says how to leave the editor", async () => {
  const me = await visit();
  const away = me.page.locator("#away", { hasText: "Esc" });
  const leavings = [() => me.page.keyboard.press("Escape"), () => me.page.click("h1"), () => me.page.click("#screen")];
  for (const leave of leavings) {
    await me.page.click("#level");
    await away.waitFor();
    await leave();
    await away.waitFor({ state: "hidden" });
    await me.page.keyboard.down("ArrowDown");
    await me.waitForPose("crouch");
    await me.page.keyboard.up("ArrowDown");
    await me.waitForPose("ground");
  }
});

test("after the mouse has moved a slider, the arrows move the player and not the slider", async () => {
  const me = await visit();
  await me.page.click("#set-run_speed");
  const chosen = await me.value("run_speed");
  await me.nextFrames();
  await me.page.keyboard.down("ArrowDown");
  await me.waitForPose("crouch");
  assert.equal(await me.value("run_speed"), chosen);
});

test("a paused game moves only by single steps", async () => {
  const me = await visit();
  await me.page.keyboard.press("p");
  await me.page.keyboard.down("ArrowRight");
  const still = await me.picture();
  assert.equal(await me.picture(), still);
  await me.page.keyboard.press(".");
  const stepped = await me.picture();
  assert.notEqual(stepped, still);
  assert.equal(await me.picture(), stepped);
});

test("every game restarts while it is paused, by the button or by R", async () => {
  const me = await visit();
  await me.press("Pause");
  for (const game of ["lab", "prototype", "shaft", "hills", "balls", "tour", "cove"]) {
    await me.press(game);
    await me.press("Restart");
    const start = await me.picture();
    await me.page.keyboard.down("ArrowRight");
    for (let step = 0; step < 6; step++) await me.page.keyboard.press(".");
    await me.page.keyboard.up("ArrowRight");
    assert.ok((await me.picture()) !== start, `${game} did not move`);
    await me.page.keyboard.press("r");
    assert.ok((await me.picture()) === start, `${game} did not restart`);
  }
});

test("a gamepad's A button jumps", async () => {
  const me = await visit();
  await me.page.evaluate(() => {
    navigator.getGamepads = () => [null, { axes: [0, 0, 0, 0], buttons: [{ pressed: true }] }];
  });
  await me.waitFor("#status", /last jump [1-9]/);
  assertNear((await me.heights()).last, CLASSIC_JUMP);
});

test("every game runs, and takes the keys", async () => {
  const me = await visit();
  const statuses = {
    shaft: /zone 1/,
    hills: /on the way/,
    balls: /rings left/,
    tour: /Meadow/,
    cove: /Cliff/,
    prototype: /gold/,
  };
  for (const [name, status] of Object.entries(statuses)) {
    await me.press(name);
    await me.waitFor("#status", status);
  }
  await me.nextFrames();
  await me.page.keyboard.down("ArrowLeft");
  await me.waitFor("#status", /fell off/);
});

test("on a touch screen two fingers run and jump at once, and a lifted finger lets go", async () => {
  for (const phone of [PHONE, PHONE_ON_ITS_SIDE]) {
    const me = await visit("", phone);
    await me.page.fill("#level", "....#\n....#\n...G#\n...##\n@..##\n#####");
    const lift = await touch(me, "ArrowRight", "Space");
    await me.waitFor("#status", "Goal reached");
    await lift();
    const rise = await touch(me, "ArrowDown");
    await me.waitForPose("crouch");
    await rise();
    await me.waitForPose("ground");
    await me.page.close();
  }
});

test("a laptop keeps the help for its keyboard after its screen has been touched", async () => {
  const me = await visit("", { viewport: { width: 1366, height: 640 } });
  await me.page.dispatchEvent("#screen", "touchstart");
  await me.page.click("#level");
  await me.nextFrames();
  for (const part of ["#touch", "#keys", "#away", "#reach"]) assert.ok(await me.sees(part), `${part} is not in view`);
});

test("on a phone on its side, a game's keys lie beside it", async () => {
  const me = await visit("#shaft", PHONE_ON_ITS_SIDE);
  const screen = await me.page.locator("#screen").boundingBox();
  const arrows = await me.page.locator("#arrows").boundingBox();
  assert.ok(await me.sees("#touch"));
  assert.ok(arrows.x + arrows.width < screen.x + screen.width / 8);
});

test("a notice is in view wherever the page has scrolled to, and can be closed", async () => {
  for (const phone of [PHONE, PHONE_ON_ITS_SIDE]) {
    const me = await visit("", phone);
    await me.press("Copy code");
    await me.waitFor("#notice", "Copied");
    assert.ok(await me.sees("#notice"));
    await me.press("Close");
    assert.ok(!(await me.sees("#notice")));
  }
});

test("a tap in balls shoots toward the place that it touches", async () => {
  const me = await visit("#balls", PHONE);
  await me.page.tap("#pause");
  const screen = me.page.locator("#screen");
  const scale = (await screen.boundingBox()).width / 640;
  const cannon = { x: 320, y: 40 };
  const beyondBarrel = 33;
  for (const way of [{ x: -0.8, y: 0.6 }, { x: 0.6, y: 0.8 }]) {
    const along = (distance) => ({ x: cannon.x + way.x * distance, y: cannon.y + way.y * distance });
    const muzzle = { ...along(beyondBarrel), w: 1, h: 1 };
    assert.equal(await me.count("gold", muzzle), 0);
    await screen.tap({ position: { x: along(250).x * scale, y: along(250).y * scale } });
    assert.ok((await me.count("gold", muzzle)) > 0);
  }
});

test("the game, its keys and the first sliders are in view together in a small window", async () => {
  const me = await visit();
  const parts = ["#screen", "#keys", "#restart", "#status", "#reach", "#presets", "#set-run_speed", "#set-air_accel"];
  for (const [width, height] of [[1366, 640], [960, 640], [960, 1040], [1280, 600], [768, 700], [1920, 950]]) {
    await me.page.setViewportSize({ width, height });
    for (const part of parts) assert.ok(await me.sees(part), `${part} is out of a window of ${width} by ${height}`);
    assert.ok((await me.page.locator("#screen").boundingBox()).width >= 400);
    assert.equal(await me.page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});

test("the game stays in view while the last slider is used", async () => {
  const me = await visit();
  for (const name of ["air_turn", "coyote_time", "grip_time", "crouch_speed"]) await (await me.reveal(name)).click();
  assert.ok((await me.page.locator("#screen").boundingBox()).y >= 0);
});
