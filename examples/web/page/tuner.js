/* global PRESETS, Slider, valueIn, withValue, tuningAsC, byId, addElement, markChosen, notify, copyText, counted */
/* exported Tuner, FIRST_CHANGES */
"use strict";

/** The settings that decide most of the feel. The others start folded away, in their groups. */
const FIRST_SETTINGS = ["run_speed", "jump_height", "gravity", "ground_accel", "air_accel"];

/** CLASSIC has neither of these moves. The lab starts with them, so that every key in its help does something. */
const FIRST_CHANGES = { dash_speed: 400, crouch_height: 8 };

/** Moves that a tuning may lack. A key is of no use while all of its settings are 0; `value` is for the first. */
const OPTIONAL_MOVES = [
  { move: "Dashing", codes: ["KeyX"], names: ["dash_speed"], value: FIRST_CHANGES.dash_speed },
  {
    move: "Crouching",
    codes: ["ArrowDown", "KeyS"],
    names: ["crouch_height", "slide_speed"],
    value: FIRST_CHANGES.crouch_height,
  },
  { move: "Climbing", codes: ["ArrowUp", "KeyW"], names: ["climb_speed", "wall_climb_speed", "mantle_time"], value: 88 },
];

/** In these, Down climbs or lets go, and is not meant as a crouch. */
const HOLDING_POSES = ["ladder", "wall", "ledge", "mantle"];

/** The presets, the sliders, Undo and Redo, and the tuning as C. */
class Tuner {
  #lab;
  #workshop;

  /**
   * @param {Lab} lab
   * @param {Workshop} workshop
   */
  constructor(lab, workshop) {
    this.#lab = lab;
    this.#workshop = workshop;
    for (const name of PRESETS) {
      addElement(byId("presets", HTMLElement), "button", { textContent: name, onclick: () => this.#usePreset(name) });
    }
    const list = byId("settings", HTMLElement);
    for (const name of FIRST_SETTINGS) new Slider(list, lab.setting(name), workshop);
    const others = lab.settings.filter(({ name }) => !FIRST_SETTINGS.includes(name));
    for (const group of new Set(others.map((setting) => setting.group))) {
      const members = others.filter((setting) => setting.group === group);
      this.#addGroup(list, group, members);
    }

    byId("undo", HTMLButtonElement).addEventListener("click", () => workshop.undo());
    byId("redo", HTMLButtonElement).addEventListener("click", () => workshop.redo());
    document.addEventListener("keydown", (event) => this.#undoByKey(event));
    byId("copy", HTMLButtonElement).addEventListener("click", () => {
      void copyText(tuningAsC(workshop.work, lab.settings), "Copied the C code.", "Select the code and copy it.");
    });
    workshop.watch((work) => this.#show(work));
  }

  /**
   * If this key's move is off, says so and offers to turn it on.
   * @param {string} code
   */
  explainKey(code) {
    const optional = OPTIONAL_MOVES.find(({ codes }) => codes.includes(code));
    if (!optional || !this.#isOff(optional.names)) return;
    if (optional.move === "Crouching" && HOLDING_POSES.includes(this.#lab.pose())) return;
    const setting = this.#lab.setting(optional.names[0]);
    notify(`${optional.move} is off in this tuning, because ${setting.name} is 0.`, {
      label: "Turn it on",
      run: () => this.#workshop.change(withValue(this.#workshop.work, setting, optional.value)),
    });
  }

  /** @param {string[]} names */
  #isOff(names) {
    return names.every((name) => valueIn(this.#workshop.work, this.#lab.setting(name)) === 0);
  }

  /**
   * @param {HTMLElement} list
   * @param {string} name
   * @param {Setting[]} members
   */
  #addGroup(list, name, members) {
    const group = addElement(list, "details", {});
    const tally = addElement(addElement(group, "summary", { textContent: name }), "span", {});
    for (const setting of members) new Slider(group, setting, this.#workshop);
    this.#workshop.watch((work) => {
      const changed = members.filter((setting) => setting.name in work.changes).length;
      tally.textContent = changed > 0 ? `${changed} changed` : "";
    });
  }

  /** @param {string} preset */
  #usePreset(preset) {
    const { work } = this.#workshop;
    const lost = Object.keys(work.changes).length;
    this.#workshop.change({ ...work, preset, changes: {} });
    if (lost === 0) return;
    notify(`${preset} replaced ${counted(lost, "changed setting")}.`, {
      label: "Go back",
      run: () => this.#workshop.undo(),
    });
  }

  /** @param {KeyboardEvent} event */
  #undoByKey(event) {
    const hasOwnUndo = event.target instanceof Element && event.target.matches("textarea, [type=number]");
    const isZ = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "z" : event.code === "KeyZ";
    const labIsShown = document.body.dataset.game === "lab";
    if (hasOwnUndo || !isZ || !(event.ctrlKey || event.metaKey) || !labIsShown) return;
    event.preventDefault();
    if (event.shiftKey) this.#workshop.redo();
    else this.#workshop.undo();
  }

  /** @param {Work} work */
  #show(work) {
    markChosen(byId("presets", HTMLElement), work.preset);
    byId("undo", HTMLButtonElement).disabled = !this.#workshop.canUndo;
    byId("redo", HTMLButtonElement).disabled = !this.#workshop.canRedo;
    byId("code", HTMLElement).textContent = tuningAsC(work, this.#lab.settings);
    for (const { codes, names } of OPTIONAL_MOVES) {
      byId(`help-${codes[0]}`, HTMLElement).classList.toggle("off", this.#isOff(names));
    }
  }
}
