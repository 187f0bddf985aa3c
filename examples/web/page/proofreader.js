/* exported proofread */
"use strict";

/**
 * Something to say about a level's text.
 * @typedef {object} Remark
 * @property {boolean} fatal the level cannot be played
 * @property {string} text
 * @property {{start: number, end: number}[]} places the characters that it is about, if any
 */

const MOST_CELLS = 65536; // plat_default_world's max_tiles
const MOST_SIDE = 2000; // cells

/** @type {Record<string, string>} */
const INVISIBLE_NAMES = { "\t": "A tab", "\u00a0": "A no-break space" };

/** @param {string} character */
function nameOf(character) {
  if (/[\p{L}\p{N}\p{P}\p{S}]/u.test(character)) return `“${character}”`;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return INVISIBLE_NAMES[character] ?? `The invisible character U+${code}`;
}

/**
 * One remark for each different character that the pattern finds.
 * @param {string} level
 * @param {RegExp} pattern
 * @param {boolean} fatal
 * @param {string} comment follows the character's name
 * @returns {Remark[]}
 */
function remarkOn(level, pattern, fatal, comment) {
  /** @type {Map<string, Remark>} */
  const remarks = new Map();
  for (const { 0: character, index } of level.matchAll(pattern)) {
    const remark = remarks.get(character) ?? { fatal, text: `${nameOf(character)} ${comment}`, places: [] };
    remark.places.push({ start: index, end: index + character.length });
    remarks.set(character, remark);
  }
  return [...remarks.values()];
}

/**
 * @param {string} level
 * @returns {Remark[]}
 */
function remarkOnStarts(level) {
  const [starts] = remarkOn(level, /@/g, false, "is a second start. Only the first counts, and this cell is empty.");
  if (!starts) return [{ fatal: true, text: "The level has no start. Put @ where the player begins.", places: [] }];
  starts.places.shift();
  return starts.places.length > 0 ? [starts] : [];
}

/**
 * @param {string} level
 * @returns {Remark[]}
 */
function remarkOnSize(level) {
  const lines = level.trimEnd().split("\n");
  const columns = Math.max(...lines.map((line) => line.trimEnd().length));
  if (columns * lines.length <= MOST_CELLS && Math.max(columns, lines.length) <= MOST_SIDE) return [];
  const size = `The level is ${columns} by ${lines.length} cells.`;
  return [{ fatal: true, text: `${size} It may have ${MOST_CELLS} in all, and ${MOST_SIDE} each way.`, places: [] }];
}

/**
 * All that is wrong or surprising in a level, the fatal first.
 * @param {string} level with \n between its lines
 */
function proofread(level) {
  const stray = /(?!^\ufeff)[^\n #./@\\A-Za-z0-9-]/gu; // a byte-order mark may come first
  const marker = /(?![GHx])[A-Za-z0-9]/g;
  const remarks = [
    ...remarkOn(level, stray, true, "is not a tile. Use # - / \\ H x G @, or . for an empty cell."),
    ...remarkOnSize(level),
    ...remarkOnStarts(level),
    ...remarkOn(level, marker, false, "is only a marker: its cell is empty. A block is #."),
  ];
  return remarks.sort((a, b) => Number(b.fatal) - Number(a.fatal));
}
