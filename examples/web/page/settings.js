/* exported readSettings, sliderStep, describeValue, tuningAsC */
"use strict";

/**
 * Gravity, or one field of plat_tuning.
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} group
 * @property {string} help
 * @property {string} unit
 * @property {"float" | "int" | "bool"} type
 * @property {number} low
 * @property {number} high
 * @property {number} instant PLAT_INSTANT for an acceleration, which is one step past `high`; otherwise Infinity
 * @property {number} preset its value in the chosen preset
 * @property {() => number} get
 * @property {(value: number) => number} set gives 0 if plat.h refuses the value
 */

const MOST_GRAVITY = 4000; // units/s^2
const LEAST_SLIDER_STEPS = 50;

/**
 * @param {Machine} lab
 * @returns {Setting[]}
 */
function readSettings(lab) {
  const { calls } = lab;
  /** @type {Setting} */
  const gravity = {
    name: "gravity",
    group: "world",
    help: "pulls everything down; a jump keeps its height",
    unit: "units/s^2",
    type: "float",
    low: 0,
    high: MOST_GRAVITY,
    instant: Infinity,
    preset: calls.lab_get_gravity(),
    get: calls.lab_get_gravity,
    set: calls.lab_set_gravity,
  };
  const fields = Array.from({ length: calls.lab_field_count() }, (_, field) => ({
    name: lab.readText(calls.lab_field_name(field)),
    group: lab.readText(calls.lab_field_group(field)),
    help: lab.readText(calls.lab_field_help(field)),
    unit: lab.readText(calls.lab_field_unit(field)),
    type: /** @type {const} */ (["float", "int", "bool"])[calls.lab_field_type(field)],
    low: shortest(calls.lab_field_low(field)),
    high: shortest(calls.lab_field_high(field)),
    instant: calls.lab_field_may_be_instant(field) ? calls.lab_instant() : Infinity,
    preset: calls.lab_get(field),
    get: () => calls.lab_get(field),
    set: (/** @type {number} */ value) => calls.lab_set(field, value),
  }));
  return [gravity, ...fields];
}

/** @param {number} value a C float; gives the number with the fewest digits that is the same float */
function shortest(value) {
  let digits = 1;
  while (Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  return Number(value.toPrecision(digits));
}

/** @param {Setting} setting */
function sliderStep(setting) {
  if (setting.type !== "float") return 1;
  return Number(`1e${Math.floor(Math.log10((setting.high - setting.low) / LEAST_SLIDER_STEPS))}`);
}

/** @param {Setting} setting */
function describeValue(setting) {
  const value = setting.get();
  if (setting.type === "bool") return value ? "on" : "off";
  if (value >= setting.instant) return "instant";
  return `${Number(value.toPrecision(4))} ${setting.unit.replace("^2", "²")}`.trim();
}

/** @param {Setting} setting */
function valueAsC(setting) {
  const value = setting.get();
  if (setting.type === "bool") return String(value !== 0);
  if (value >= setting.instant) return "PLAT_INSTANT";
  return Number.isInteger(value) ? String(value) : `${shortest(value)}f`;
}

/**
 * Statements for a function that has `world` and `player`: the preset, and what differs from it.
 * @param {string} preset
 * @param {Setting[]} settings
 */
function tuningAsC(preset, [gravity, ...fields]) {
  return [
    "/* for a world whose tile_size is 16 */",
    `plat_set_gravity(world, ${valueAsC(gravity)});`,
    `plat_tuning tuning = plat_preset(world, PLAT_STYLE_${preset});`,
    ...fields.filter((field) => field.get() !== field.preset).map((field) => `tuning.${field.name} = ${valueAsC(field)};`),
    "plat_set_tuning(world, player, &tuning);\n",
  ].join("\n");
}
