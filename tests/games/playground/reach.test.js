// The button that asks reach whether the level can be beaten.
"use strict";
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { visit } = require("./visit.js");

const ASK = "Can it be beaten?";

// The ledge is 5 tiles, or 80 units, above the floor.
const LEDGE = ["#.....#", "#....G#", "#...###", "#...###", "#...###", "#...###", "#@..###", "#######"];

// A goal that is too high, over a hall that takes a long time to search.
const HALL = [
  "G",
  ...Array(20).fill("."),
  "@",
  ...Array.from({ length: 60 }, (_, row) => (row % 3 === 2 ? "--..".repeat(100) : ".".repeat(400))),
  "#".repeat(400),
];

test("the example can be beaten, and the route is played to the goal in the time that it gave", async () => {
  const me = await visit();
  await me.press("Pause");
  await me.press(ASK);
  await me.waitFor("#answer", "Yes");
  const [time] = /[\d.]+ s/.exec(await me.page.textContent("#answer"));
  await me.waitFor("#status", `Goal reached in ${time}`);
  await me.press("Play it again");
  await me.page.locator("#status", { hasNotText: "Goal" }).waitFor();
});

test("the answer follows the edited level and the present tuning", async () => {
  const me = await visit();
  await me.useLevel(...LEDGE);
  await me.press(ASK);
  await me.waitFor("#answer", "No route found");
  await me.type("jump_height", 90);
  assert.equal(await me.page.textContent("#answer"), "");
  await me.press(ASK);
  await me.waitFor("#answer", "Yes");
  await me.waitFor("#status", "Goal reached");
});

test("AGILE gets up a wall that CLASSIC cannot, with no dash or wall jump", async () => {
  const me = await visit();
  await me.useLevel(...LEDGE);
  await me.press("AGILE");
  await me.type("dash_speed", 0);
  await me.type("wall_jump_speed", 0);
  await me.press(ASK);
  await me.waitFor("#answer", "Yes");
  await me.waitFor("#status", "Goal reached");
});

test("spikes stop a route, as they stop the player", async () => {
  const me = await visit();
  await me.useLevel("#######", "#@.x.G#", "#######");
  await me.press(ASK);
  await me.waitFor("#answer", "No route found");
  await me.useLevel("#######", "#@...G#", "#######");
  await me.press(ASK);
  await me.waitFor("#status", "Goal reached");
});

test("the game plays on during a long search, which its button or a change stops", async () => {
  const me = await visit();
  await me.useLevel(...HALL);
  await me.waitForPose("ground");
  await me.press(ASK);
  await me.waitFor("#answer", /Searching, for \d+ s/);
  await me.page.keyboard.down("ArrowDown");
  await me.waitForPose("crouch");
  await me.press("Stop searching");
  await me.waitFor("#answer", "Stopped.");

  await me.press(ASK);
  await me.type("run_speed", 100);
  await me.waitFor("#answer", "the level or the tuning changed");
});

test("a level with no goal, or with a mistake, is not searched", async () => {
  const me = await visit();
  await me.useLevel("@..", "###");
  await me.press(ASK);
  await me.waitFor("#answer", "no goal");
  await me.useLevel("@.G", "#$#");
  await me.press(ASK);
  await me.waitFor("#answer", "a mistake");
});
