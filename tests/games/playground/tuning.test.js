// The sliders, the presets and the copied code. COMPILE is the C compiler's command, and PLAT the compiled library.
"use strict";
const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { visit, assertNear, CLASSIC_JUMP } = require("./visit.js");

const { WEB, COMPILE, PLAT } = process.env;

test("moving the jump_height slider changes the jump and its arc by that much", async () => {
  const me = await visit();
  assertNear(await me.jump(), CLASSIC_JUMP);
  await me.page.fill("#set-jump_height", "90");
  assertNear((await me.heights()).full, 90);
  assertNear(await me.jump(), 90);
});

test("gravity changes a jump's path but not its height, however slow the jump is", async () => {
  const me = await visit();
  await me.press("Pause");
  const usual = await me.picture();
  for (const gravity of [500, 20, 2, 4000]) {
    await me.type("gravity", gravity);
    assert.notEqual(await me.picture(), usual);
    assertNear((await me.heights()).full, CLASSIC_JUMP);
    assert.doesNotMatch(await me.page.textContent("#status"), /from here/); // a slow one ends on the hillside
  }
});

test("a jump ends where it catches a ladder, so the climb is no part of its height", async () => {
  const me = await visit();
  await me.useLevel("...", "#H#", ".H.", ".H.", ".H.", ".H.", ".@.", "###");
  await me.waitForPose("ground");
  await me.press("Pause");
  await me.page.keyboard.press("Escape");
  await me.page.keyboard.down("Space");
  for (let tick = 0; tick < 5; tick++) await me.page.keyboard.press(".");
  await me.page.keyboard.down("ArrowUp");
  await me.page.keyboard.press("p");
  await me.waitForPose("ladder");
  await me.waitForPose("ground");
  const { last } = await me.heights();
  assert.ok(last > 0 && last <= CLASSIC_JUMP + 0.5, `the last jump is given as ${last}`);
});

test("five sliders come first, and the others are folded into groups", async () => {
  const me = await visit();
  const shown = await me.page.locator(".setting label:visible").allTextContents();
  assert.deepEqual(shown, ["run_speed", "jump_height", "gravity", "ground_accel", "air_accel"]);
  await me.page.locator("summary", { hasText: "wall" }).click();
  assert.ok(await me.page.isVisible("#set-grip_time"));
  assert.ok(await me.page.isHidden("#set-dash_time"));
});

test("every field of plat_tuning has a control, and plat.h accepts both of its ends", async () => {
  const me = await visit();
  const struct = /struct plat_tuning \{(.*?)\} plat_tuning;/s.exec(fs.readFileSync("plat.h", "utf8"))[1];
  const fields = struct.replace(/\/\*.*?\*\/|uint32_t made;/gs, "").match(/\w+(?=[,;])/g);
  const results = await me.page.locator("[id^=set-]").evaluateAll((controls) =>
    controls.map((control) => {
      const problems = [false, true].map((high) => {
        if (control.type === "checkbox") control.checked = high;
        else control.value = high ? control.max : control.min;
        control.dispatchEvent(new Event("input"));
        return control.parentElement.querySelector(".problem").textContent;
      });
      return control.labels[0].textContent + problems.join("");
    }),
  );
  assert.deepEqual(results.sort(), ["gravity", ...fields].sort());
});

test("NINJA's wall_jump_speed comes back to 384 by a key, the mouse, the number box or its reset", async () => {
  const me = await visit();
  await me.press("NINJA");
  const plain = await me.code();
  assert.doesNotMatch(plain, /tuning\./);
  const slider = await me.reveal("wall_jump_speed");
  const clickAt384 = async () => {
    const thumb = 16; // pixels; its middle stops half of that from each end
    const { width, height } = await slider.boundingBox();
    const share = 384.5 / Number(await slider.getAttribute("max"));
    await slider.click({ position: { x: thumb / 2 + share * (width - thumb), y: height / 2 } });
  };
  const trips = [
    [() => slider.press("ArrowRight"), () => slider.press("ArrowLeft")],
    [() => slider.press("ArrowLeft"), () => slider.press("ArrowRight")],
    [() => slider.press("End"), clickAt384],
    [() => me.type("wall_jump_speed", 401.25), () => me.type("wall_jump_speed", 384)],
    [() => slider.press("Home"), () => me.press("Reset wall_jump_speed")],
  ];
  for (const [away, back] of trips) {
    await away();
    assert.match(await me.code(), /wall_jump_speed/);
    await back();
    assert.equal(await me.value("wall_jump_speed"), "384");
    assert.equal(await me.code(), plain);
  }
});

test("in every preset, one step and back leaves every slider as it was", async () => {
  const me = await visit();
  for (const preset of ["BARE", "CLASSIC", "NINJA", "MOMENTUM", "AGILE"]) {
    await me.press(preset);
    const faults = await me.page.locator("[type=range]").evaluateAll((sliders) => {
      const code = () => document.getElementById("code").textContent;
      const plain = code();
      const faulty = sliders.filter((slider) => {
        const atTop = slider.valueAsNumber >= Number(slider.max);
        const [away, back] = atTop ? ["ArrowLeft", "ArrowRight"] : ["ArrowRight", "ArrowLeft"];
        slider.dispatchEvent(new KeyboardEvent("keydown", { key: away }));
        const moved = code() !== plain;
        slider.dispatchEvent(new KeyboardEvent("keydown", { key: back }));
        return !moved || code() !== plain;
      });
      return faulty.map((slider) => slider.id);
    });
    assert.deepEqual(faults, [], preset);
  }
});

test("a number that cannot be used is refused beside its box, in the page's terms", async () => {
  const me = await visit();
  const plain = await me.code();
  const refusals = [
    ["run_speed", -5, /run_speed/],
    ["run_speed", "", /must be a number/],
    ["jump_height", 1e300, /too large/],
    ["air_jumps", 1.5, /whole number/],
    ["jump_cut", 7, /jump_cut/],
  ];
  for (const [name, value, cause] of refusals) {
    await me.type(name, value);
    const problem = await me.page.textContent(`.setting:has(#set-${name}) .problem`);
    assert.match(problem, cause);
    assert.doesNotMatch(problem, /plat_/);
    assert.equal(await me.code(), plain);
  }
  const problems = me.page.locator(".setting .problem:not(:empty)");
  await me.type("jump_cut", await me.value("jump_cut"));
  assert.equal(await problems.filter({ hasText: "jump_cut" }).count(), 0);
  await me.type("jump_cut", 7);
  await me.press("BARE");
  assert.equal(await problems.count(), 0);
});

test("there is a way back from a preset, and forward again", async () => {
  const me = await visit();
  await me.page.fill("#set-jump_height", "90");
  await me.type("run_speed", 222);
  const mine = await me.code();
  for (const goBack of [() => me.press("Go back"), () => me.press("Undo"), () => me.page.keyboard.press("Control+z")]) {
    await me.press("BARE");
    assert.doesNotMatch(await me.code(), /run_speed/);
    await goBack();
    assert.equal(await me.code(), mine);
  }
  assertNear((await me.heights()).full, 90);
  await me.press("Redo");
  assert.match(await me.code(), /BARE/);
});

test("Ctrl+Z in another game leaves the unseen tuning alone", async () => {
  const me = await visit();
  await me.type("run_speed", 222);
  await me.press("shaft");
  await me.page.keyboard.press("Control+z");
  await me.press("lab");
  assert.equal(await me.value("run_speed"), "222");
});

test("one Undo takes back a whole drag", async () => {
  const me = await visit();
  const plain = await me.code();
  const { x, y, width, height } = await me.page.locator("#set-run_speed").boundingBox();
  await me.page.mouse.move(x + width / 2, y + height / 2);
  await me.page.mouse.down();
  await me.page.mouse.move(x + width, y + height / 2, { steps: 8 });
  await me.page.mouse.up();
  assert.equal(await me.value("run_speed"), "480");
  await me.press("Undo");
  assert.equal(await me.code(), plain);
});

test("the copied C compiles and gives the tuning that the page shows", async () => {
  const me = await visit();
  await me.press("NINJA");
  const changes = { gravity: 900, jump_height: 70, coyote_time: 0.23, air_jumps: 2 };
  for (const [name, value] of Object.entries(changes)) await me.type(name, value);
  await (await me.reveal("normal_jump")).check();
  await (await me.reveal("air_turn")).press("End");
  await me.press("Copy code");
  await me.waitFor("#notice", "Copied");
  const program = path.resolve(WEB, "..", "copied-tuning");
  const input = `#include "plat.h"
    #include <stdio.h>
    int main(void) {
        plat_world *world = plat_create(NULL);
        plat_id player = plat_add_character(world, (plat_rect){0, 0, 12, 16}, NULL, NULL);
        ${await me.page.evaluate(() => navigator.clipboard.readText())}
        plat_tuning t = plat_get_tuning(world, player);
        printf("%g %g %g %d %d %d %g", plat_get_gravity(world), t.jump_height, t.coyote_time, t.air_jumps,
               t.normal_jump, t.air_turn == PLAT_INSTANT, t.grip_time);
        plat_destroy(world);
    }\n`;
  execSync(`${COMPILE} ${PLAT} -x c - -o "${program}"`, { input });
  assert.equal(execSync(`"${program}"`, { encoding: "utf8" }), "900 70 0.23 2 1 1 4");
});
