/* global PRESETS, readSettings */
/* exported Lab */
"use strict";

/** lab.c's calls, in the page's terms. Those that plat.h refuses throw, and change nothing. */
class Lab {
  #machine;
  #calls;

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
    this.#calls = machine.calls;
    this.settings = readSettings(machine);
    /** A level must have fewer bytes than this. */
    this.levelLimit = machine.calls.lab_text_bytes();
  }

  /** @param {string} name */
  setting(name) {
    const found = this.settings.find((setting) => setting.name === name);
    if (!found) throw new RangeError(`there is no setting "${name}"`);
    return found;
  }

  /** @param {Work} work whose level is left for `load` */
  tune(work) {
    this.#calls.lab_start_draft();
    this.#calls.lab_draft_preset(PRESETS.indexOf(work.preset));
    for (const [name, value] of Object.entries(work.changes)) this.setting(name).draft(value);
    this.#adopt(false);
  }

  /** @param {string} level */
  fits(level) {
    return new Blob([level]).size < this.levelLimit;
  }

  /** @param {string} level that fits */
  load(level) {
    this.#calls.lab_start_draft();
    this.#machine.writeText(this.#calls.lab_draft_text(), this.levelLimit, level);
    this.#adopt(true);
  }

  /** @param {boolean} newLevel */
  #adopt(newLevel) {
    if (this.#calls.lab_adopt_draft(Number(newLevel))) return;
    const message = this.#machine.readText(this.#calls.lab_error());
    throw new RangeError(message.replace(/^plat\w*: /, "")); // the visitor made no C call
  }

  /** The level and the tuning in play, as the bytes of a stage_plan. */
  plan() {
    return new Uint8Array(this.#machine.memory.buffer, this.#calls.lab_plan(), this.#calls.lab_plan_bytes()).slice();
  }

  /** @param {Stretch[]} route */
  play(route) {
    this.#calls.lab_route_clear();
    const fits = route.every(({ ticks, move, buttons }) => this.#calls.lab_route_add(ticks, move, buttons));
    if (!fits) throw new RangeError("the route is too long to play");
    this.#calls.lab_play_route();
  }

  /** One word for what the player is doing. */
  pose() {
    return this.#machine.readText(this.#calls.lab_pose());
  }

  /** A line about the full jump, the one last made, and the goal. */
  status() {
    const calls = this.#calls;
    const here = calls.lab_height_here() < 0 ? "" : ` (${calls.lab_height_here().toFixed(1)} from here)`;
    const goal = calls.lab_goal_seconds() > 0 ? ` Goal reached in ${calls.lab_goal_seconds().toFixed(2)} s.` : "";
    const full = calls.lab_full_height().toFixed(1);
    return `Full jump ${full} units${here}. Your last jump ${calls.lab_last_rise().toFixed(1)} units.${goal}`;
  }
}
