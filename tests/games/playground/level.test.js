// The level's editor, and what it says about a mistake.
"use strict";
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { visit, assertNear, CLASSIC_JUMP } = require("./visit.js");

const remarks = (me) => me.page.textContent("#remarks");

test("a level is played as it is pasted, with a byte-order mark, CRLF and blank lines", async () => {
  const me = await visit();
  await me.useLevel("\ufeff#########\r\n...\r\n...\r\n.@.\r\n#########\r\n\r\n");
  assert.equal(await remarks(me), "");
  await me.waitFor("#status", "(32.0 from here)"); // two tiles of headroom
  assertNear((await me.heights()).full, CLASSIC_JUMP);
});

test("a level that cannot be played is named in the page's terms, and leaves the last good one", async () => {
  const me = await visit();
  await me.useLevel(".@.", "###");
  await me.press("Pause");
  const good = await me.picture();
  const mistakes = [
    ["@<b>\n####", /Line 1, column 2“<” is not a tile/],
    ["@..\n#\t#", /Line 2, column 2A tab/],
    ["@.🙂█\n####", /Line 1, column 4“█”/],
    ["....\n####", /no start/],
    ["\n", /no start/],
    [`@${"\n#".repeat(400)}${"#".repeat(399)}`, /400 by 401 cells/],
    ["#".repeat(40000), /40000 bytes/],
  ];
  for (const [text, cause] of mistakes) {
    await me.useLevel(text);
    assert.match(await remarks(me), cause);
    assert.doesNotMatch(await remarks(me), /plat_|legend/);
    assert.equal(await me.picture(), good);
  }
});

test("the largest levels that the editor allows are played", async () => {
  const me = await visit();
  const everyMarker = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  const levels = [
    `${".".repeat(1999)}@\n${"#".repeat(2000)}`,
    `${"\n".repeat(1998)}@\n#`,
    `${everyMarker.padEnd(256, "#")}${"\n".repeat(254)}@\n#`,
  ];
  for (const level of levels) {
    await me.useLevel(level);
    assert.equal(await me.page.getAttribute("#level", "aria-invalid"), "false", await remarks(me));
    await me.waitForPose("ground");
  }
});

test("a 3 typed for a #, or a second @, is named and drawn", async () => {
  const me = await visit();
  await me.press("Pause");
  await me.useLevel("@....", "##.##");
  const withHole = await me.count("violet");
  await me.useLevel("@....", "##3##");
  assert.match(await remarks(me), /Line 2, column 3“3” is only a marker/);
  assert.ok((await me.count("violet")) > withHole);
  await me.useLevel("@...@", "##.##");
  assert.match(await remarks(me), /Line 1, column 5“@” is a second start/);
  assert.ok((await me.count("violet")) > withHole);
});

test("the message about a $ outlasts changes to the tuning, and shows the place", async () => {
  const me = await visit();
  await me.useLevel("@...", "##$#");
  const message = await remarks(me);
  assert.match(message, /“\$” is not a tile/);
  await me.page.fill("#set-jump_height", "90");
  await me.press("NINJA");
  await me.press("Undo");
  assert.equal(await remarks(me), message);
  assertNear((await me.heights()).full, 90);

  assert.deepEqual(await me.page.locator("#marks mark").allTextContents(), ["$"]);
  await me.press("Line 2, column 3");
  await me.page.keyboard.type("#"); // over the selection
  assert.equal(await me.page.inputValue("#level"), "@...\n####");
  assert.equal(await remarks(me), "");
});

test("in a narrow window a mistake is told in view, both while typing and while playing", async () => {
  const me = await visit();
  await me.page.click("#level", { position: { x: 50, y: 12 } });
  await me.page.keyboard.type("$");
  assert.ok(await me.sees("#remarks"));
  assert.ok(await me.sees("#way-back"));
  await me.page.keyboard.press("Escape");
  assert.ok(await me.sees("#stale"));
  await me.press("Undo");
  assert.ok(!(await me.sees("#stale")));
});

test("Undo and the example both replace a level that is too long", async () => {
  const me = await visit();
  const example = await me.page.inputValue("#level");
  for (const button of ["Undo", "Use the example"]) {
    await me.useLevel("#".repeat(40000));
    await me.press(button);
    assert.equal(await me.page.inputValue("#level"), example);
    assert.equal(await remarks(me), "");
  }
});

test("a start over a gap shows no arc of the level before", async () => {
  const me = await visit();
  await me.press("Pause");
  await me.useLevel("........", "........", "........", "........", "..@.....", "########");
  assert.ok((await me.count("gold")) > 0);
  await me.useLevel("........", "........", "........", "........", "..@.....", "#....###");
  assert.equal(await me.count("gold"), 0);
  assertNear((await me.heights()).full, CLASSIC_JUMP);
});

test("there is a way back from the example", async () => {
  const me = await visit();
  await me.useLevel("@", "#");
  await me.press("Use the example");
  assert.match(await me.page.inputValue("#level"), /G/);
  await me.press("Go back");
  assert.equal(await me.page.inputValue("#level"), "@\n#");
});
