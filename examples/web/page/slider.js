/* global valueIn, withValue, describeValue, addElement */
/* exported Slider */
"use strict";

const LEAST_SLIDER_STEPS = 50;
const STEP_DIGITS = 10; // enough for any stop, and few enough to drop the error of adding up decimal steps

/** How many stops each key moves by. @type {Record<string, number>} */
const STOP_KEYS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -10, PageUp: 10 };

/** One setting's row: a slider and a number box, or a check box, and a button that resets it. */
class Slider {
  #setting;
  #workshop;
  #step;
  #row;
  #input;
  #box;
  #reset;
  #problem;
  #typed = NaN; // its last value that lay between the other stops

  /**
   * @param {HTMLElement} parent
   * @param {Setting} setting
   * @param {Workshop} workshop
   */
  constructor(parent, setting, workshop) {
    const { name, type } = setting;
    this.#setting = setting;
    this.#workshop = workshop;
    const power = Math.floor(Math.log10((setting.high - setting.low) / LEAST_SLIDER_STEPS));
    this.#step = type === "float" ? 10 ** power : 1;

    const id = `set-${name}`;
    this.#row = addElement(parent, "div", { className: "setting" });
    addElement(this.#row, "label", { textContent: name, htmlFor: id });
    this.#reset = addElement(this.#row, "button", { textContent: "↺", ariaLabel: `Reset ${name}` });
    this.#reset.addEventListener("click", () => this.#set(this.#preset()));
    if (type === "bool") {
      this.#input = addElement(this.#row, "input", { id, type: "checkbox" });
      this.#input.addEventListener("input", () => this.#set(Number(this.#input.checked)));
    } else {
      this.#box = this.#addBox();
      addElement(this.#row, "span", { textContent: setting.unit });
      this.#input = this.#addRange(id);
    }
    addElement(this.#row, "small", { textContent: setting.help });
    this.#problem = addElement(this.#row, "p", { className: "problem", role: "alert" });
    this.#row.addEventListener("focusout", () => workshop.endGesture());
    workshop.watch(() => this.#show());
  }

  #addBox() {
    const { name, instant } = this.#setting;
    const box = addElement(this.#row, "input", { id: `number-${name}`, type: "number", step: "any" });
    box.ariaLabel = `${name} as a number`;
    if (Number.isFinite(instant)) box.placeholder = "instant";
    box.addEventListener("input", () => (this.#problem.textContent = ""));
    box.addEventListener("change", () => {
      const emptied = box.value === "" && !box.validity.badInput;
      this.#set(emptied && Number.isFinite(instant) ? instant : box.valueAsNumber);
    });
    box.addEventListener("keydown", (event) => {
      if (event.key === "ArrowUp" || event.key === "ArrowDown") this.#stepByKey(event);
    });
    return box;
  }

  /**
   * The browser's own steps would round a preset's 384 to 380 for good, so the slider has stops of its own.
   * @param {string} id
   */
  #addRange(id) {
    const { low, type, instant } = this.#setting;
    const range = addElement(this.#row, "input", { id, type: "range", min: `${low}`, max: `${this.#place(instant)}` });
    range.step = type === "int" ? "1" : "any";
    range.addEventListener("input", () => {
      /** @param {number} stop */
      const gap = (stop) => Math.abs(this.#place(stop) - range.valueAsNumber);
      const stops = this.#stops().filter((stop) => stop <= this.#setting.high || stop === instant);
      const nearest = stops.reduce((best, stop) => (gap(stop) < gap(best) ? stop : best));
      this.#set(nearest, this);
    });
    range.addEventListener("keydown", (event) => this.#stepByKey(event));
    range.addEventListener("change", () => this.#workshop.endGesture());
    return range;
  }

  #value() {
    return valueIn(this.#workshop.work, this.#setting);
  }

  #preset() {
    return this.#setting.presets[this.#workshop.work.preset];
  }

  /** @param {number} value gives its place on the slider, where "instant" is one step past the highest number */
  #place(value) {
    const { high, instant } = this.#setting;
    return value === instant && Number.isFinite(instant) ? high + this.#step : Math.min(value, high);
  }

  /** Round numbers, the preset's value and the last one typed, in order. */
  #stops() {
    const { low, high, instant } = this.#setting;
    const count = Math.round((high - low) / this.#step);
    const round = Array.from({ length: count }, (_, i) => Number((low + i * this.#step).toPrecision(STEP_DIGITS)));
    const stops = new Set([...round, high, instant, this.#preset(), this.#typed]);
    return [...stops].filter(Number.isFinite).sort((a, b) => a - b);
  }

  /** @param {KeyboardEvent} event */
  #stepByKey(event) {
    const by = STOP_KEYS[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    const stops = this.#stops();
    const wanted = stops.indexOf(this.#value()) + by;
    this.#set(stops[Math.min(Math.max(wanted, 0), stops.length - 1)], this);
  }

  /**
   * @param {number} value
   * @param {object} [gesture]
   */
  #set(value, gesture) {
    let problem = "";
    try {
      this.#workshop.change(withValue(this.#workshop.work, this.#setting, value), gesture);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      problem = `Not changed: ${error.message}.`;
    }
    this.#show();
    this.#problem.textContent = problem;
  }

  #show() {
    const value = this.#value();
    const changed = value !== this.#preset();
    if (!this.#stops().includes(value)) this.#typed = value;
    this.#problem.textContent = "";
    this.#row.classList.toggle("changed", changed);
    this.#reset.disabled = !changed;
    this.#reset.title = `Back to ${describeValue(this.#setting, this.#preset())}`;
    if (!this.#box) {
      this.#input.checked = value !== 0;
      return;
    }
    this.#input.valueAsNumber = this.#place(value);
    this.#input.ariaValueText = describeValue(this.#setting, value);
    this.#box.value = value === this.#setting.instant ? "" : String(value);
  }
}
