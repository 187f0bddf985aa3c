/* exported PRESETS, readSettings, valueIn, withValue, describeValue, tuningAsC */
"use strict";

/**
 * All that a visitor has made. It is never changed in place, so older ones can be kept for Undo.
 * @typedef {object} Work
 * @property {string} preset one of PRESETS
 * @property {Record<string, number>} changes by the setting's name: only those that differ from the preset
 * @property {string} level its text, even if that has a mistake
 */

/**
 * Gravity, or one field of plat_tuning. A value is the number with the fewest digits that gives its C float.
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} group
 * @property {string} help
 * @property {string} unit
 * @property {"float" | "int" | "bool"} type
 * @property {number} low the ends of its slider
 * @property {number} high
 * @property {number} instant PLAT_INSTANT for an acceleration; otherwise Infinity
 * @property {Record<string, number>} presets its value in each
 * @property {(value: number) => void} draft sets it in the lab's draft
 */

const PRESETS = ["CLASSIC", "BARE", "NINJA", "MOMENTUM", "AGILE"]; // in the order of plat_style
const MOST_GRAVITY = 4000; // units/s^2
const LARGEST_WHOLE = 2 ** 24; // up to here a float holds every whole number

/** @param {number} value gives the number with the fewest digits that is the same C float */
function shortest(value) {
  const float = Math.fround(value);
  let digits = 1;
  while (Number.isFinite(float) && Math.fround(Number(float.toPrecision(digits))) !== float) digits++;
  return Number(float.toPrecision(digits));
}

/**
 * @param {Machine} lab
 * @returns {Setting[]} gravity first
 */
function readSettings(lab) {
  const { calls } = lab;
  /** @param {() => number} get */
  const inPresets = (get) =>
    Object.fromEntries(
      PRESETS.map((name, style) => {
        calls.lab_draft_preset(style);
        return [name, shortest(get())];
      }),
    );
  /** @type {Setting} */
  const gravity = {
    name: "gravity",
    group: "world",
    help: "more makes a jump quicker, but no lower",
    unit: "units/s²",
    type: "float",
    low: 0,
    high: MOST_GRAVITY,
    instant: Infinity,
    presets: inPresets(calls.lab_draft_get_gravity),
    draft: calls.lab_draft_set_gravity,
  };
  const fields = Array.from({ length: calls.lab_field_count() }, (_, field) => ({
    name: lab.readText(calls.lab_field_name(field)),
    group: lab.readText(calls.lab_field_group(field)),
    help: lab.readText(calls.lab_field_help(field)),
    unit: lab.readText(calls.lab_field_unit(field)).replace("^2", "²"),
    type: /** @type {const} */ (["float", "int", "bool"])[calls.lab_field_type(field)],
    low: shortest(calls.lab_field_low(field)),
    high: shortest(calls.lab_field_high(field)),
    instant: calls.lab_field_may_be_instant(field) ? shortest(calls.lab_instant()) : Infinity,
    presets: inPresets(() => calls.lab_draft_get(field)),
    draft: (/** @type {number} */ value) => calls.lab_draft_set(field, value),
  }));
  return [gravity, ...fields];
}

/**
 * @param {Work} work
 * @param {Setting} setting
 */
function valueIn(work, setting) {
  return work.changes[setting.name] ?? setting.presets[work.preset];
}

/**
 * Throws if the value does not fit the setting's C type. Its range is for plat.h to check.
 * @param {Work} work
 * @param {Setting} setting
 * @param {number} wanted
 * @returns {Work}
 */
function withValue(work, setting, wanted) {
  const { name, type } = setting;
  const value = shortest(Math.min(wanted, setting.instant));
  if (Number.isNaN(wanted)) throw new RangeError(`${name} must be a number`);
  if (type === "bool" && wanted !== 0 && wanted !== 1) throw new RangeError(`${name} must be 0 or 1`);
  if (type === "int" && !Number.isInteger(wanted)) throw new RangeError(`${name} must be a whole number`);
  const fits = type === "int" ? Math.abs(value) <= LARGEST_WHOLE : Number.isFinite(value);
  if (!fits) throw new RangeError(`${name} is far too large`);

  const changes = { ...work.changes, [name]: value };
  if (value === setting.presets[work.preset]) delete changes[name];
  return { ...work, changes };
}

/**
 * @param {Setting} setting
 * @param {number} value
 */
function describeValue(setting, value) {
  if (setting.type === "bool") return value ? "on" : "off";
  return value === setting.instant ? "instant" : `${value} ${setting.unit}`.trim();
}

/**
 * @param {Setting} setting
 * @param {number} value
 */
function valueAsC(setting, value) {
  if (setting.type === "bool") return String(value !== 0);
  if (value === setting.instant) return "PLAT_INSTANT";
  if (Math.abs(value) > LARGEST_WHOLE) return `${value.toExponential()}f`;
  return Number.isInteger(value) ? String(value) : `${value}f`;
}

/**
 * Statements for a function that has `world` and `player`: the preset, and what differs from it.
 * @param {Work} work
 * @param {Setting[]} settings
 */
function tuningAsC(work, [gravity, ...fields]) {
  const changed = fields.filter((field) => field.name in work.changes);
  return [
    "/* for a world whose tile_size is 16 */",
    `plat_set_gravity(world, ${valueAsC(gravity, valueIn(work, gravity))});`,
    `plat_tuning tuning = plat_preset(world, PLAT_STYLE_${work.preset});`,
    ...changed.map((field) => `tuning.${field.name} = ${valueAsC(field, valueIn(work, field))};`),
    "plat_set_tuning(world, player, &tuning);\n",
  ].join("\n");
}
