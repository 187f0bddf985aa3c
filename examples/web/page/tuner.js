/* global readSettings, sliderStep, describeValue, tuningAsC, byId, addElement, markChosen */
/* exported Tuner */
"use strict";

const PRESETS = ["CLASSIC", "BARE", "NINJA", "MOMENTUM"]; // in the order of plat_style
const COPIED_NOTICE = 1500; // milliseconds

/** The lab's side of the page: presets, sliders, the level's text and the tuning as C. */
class Tuner {
  #lab;
  #settings;
  #preset = PRESETS[0];
  /** @type {(() => void)[]} each shows one setting's value */ #views = [];

  /** @param {Machine} lab */
  constructor(lab) {
    this.#lab = lab;
    this.#settings = readSettings(lab);
    for (const name of PRESETS) {
      addElement(byId("presets", HTMLElement), "button", { textContent: name, onclick: () => this.#usePreset(name) });
    }
    const list = byId("settings", HTMLElement);
    this.#settings.forEach((setting, index) => {
      if (setting.group !== this.#settings[index - 1]?.group) addElement(list, "h2", { textContent: setting.group });
      this.#addSlider(list, setting);
    });
    byId("level", HTMLTextAreaElement).addEventListener("input", () => this.#loadLevel());
    byId("copy", HTMLButtonElement).addEventListener("click", () => this.#copy());
    this.#usePreset(this.#preset);
    this.#loadLevel();
  }

  /** A line about the jump that is drawn and the one last made. */
  status() {
    const { lab_arc_height: arcHeight, lab_last_rise: lastRise } = this.#lab.calls;
    return `Full jump ${arcHeight().toFixed(1)} units. Your last jump ${lastRise().toFixed(1)} units.`;
  }

  /**
   * @param {HTMLElement} list
   * @param {Setting} setting
   */
  #addSlider(list, setting) {
    const step = sliderStep(setting);
    const max = setting.high + (Number.isFinite(setting.instant) ? step : 0);
    const id = `set-${setting.name}`;
    const row = addElement(list, "div", { className: "setting" });
    addElement(row, "label", { textContent: setting.name, htmlFor: id });
    const output = addElement(row, "output", {});
    const slider = addElement(row, "input", { id, type: "range", min: `${setting.low}`, max: `${max}`, step: `${step}` });
    addElement(row, "small", { textContent: setting.help });
    slider.addEventListener("input", () => {
      this.#report(setting.set(slider.valueAsNumber > setting.high ? setting.instant : slider.valueAsNumber));
      this.#show();
    });
    this.#views.push(() => {
      slider.valueAsNumber = Math.min(setting.get(), max);
      output.value = slider.ariaValueText = describeValue(setting);
      row.classList.toggle("changed", setting.get() !== setting.preset);
    });
  }

  /** @param {number} succeeded */
  #report(succeeded) {
    byId("error", HTMLElement).textContent = succeeded ? "" : this.#lab.readText(this.#lab.calls.lab_error());
    return Boolean(succeeded);
  }

  #show() {
    for (const view of this.#views) view();
    markChosen(byId("presets", HTMLElement), this.#preset);
    byId("code", HTMLElement).textContent = tuningAsC(this.#preset, this.#settings);
  }

  /** @param {string} name */
  #usePreset(name) {
    if (!this.#report(this.#lab.calls.lab_use_preset(PRESETS.indexOf(name)))) return;
    this.#preset = name;
    for (const setting of this.#settings) setting.preset = setting.get();
    this.#show();
  }

  #loadLevel() {
    const { calls } = this.#lab;
    const level = byId("level", HTMLTextAreaElement);
    const fits = this.#lab.writeText(calls.lab_level_buffer(), calls.lab_level_size(), level.value);
    if (!fits) byId("error", HTMLElement).textContent = `A level must be under ${calls.lab_level_size()} bytes.`;
    level.ariaInvalid = String(!(fits && this.#report(calls.lab_load_level())));
  }

  async #copy() {
    const button = byId("copy", HTMLButtonElement);
    try {
      await navigator.clipboard.writeText(tuningAsC(this.#preset, this.#settings));
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy"), COPIED_NOTICE);
    } catch {
      byId("error", HTMLElement).textContent = "The browser refused the clipboard. Select the code and copy it.";
    }
  }
}
