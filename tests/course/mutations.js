// The small changes that mutate.js makes to a solution, one at a time.
"use strict";

const OPERATORS = {
  "<": ["<=", ">", "=="],
  "<=": ["<", ">=", "=="],
  ">": [">=", "<", "=="],
  ">=": [">", "<=", "=="],
  "==": ["!="],
  "+": ["-"],
  "-": ["+"],
  "*": ["/", "+"],
  "/": ["*"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "*=": ["/=", "="],
  "/=": ["*="],
  "&&": ["||"],
  "||": ["&&"],
};

// Each word is replaced by the next of its group.
const CONFUSED = [
  ["x", "y"],
  ["vx", "vy"],
  ["w", "h"],
  ["dx", "dy"],
  ["nx", "ny"],
  ["a", "b"],
  ["i", "j"],
  ["left", "right"],
  ["width", "height"],
  ["true", "false"],
  ["continue", "break"],
  ["WON", "LOST", "PLAYING"],
  ["run_speed", "jump_speed"],
  ["gravity", "jump_power"],
  ["coyote_time", "buffer_time", "grip_time"],
  ["jump_held", "jump_pressed"],
  ["solid_count", "slope_count"],
  ["AIR_FRICTION", "FLOOR_FRICTION", "BOUNCE"],
];

const BOX = ["box.x", "box.y", "box.w", "box.h"];
const FIELDS = {
  jumping: ["y", "vy", "gravity", "jump_power", "on_ground"],
  motion: ["x", "y", "vx", "vy", "radius"],
  prototype: [...BOX, "vx", "vy", "grounded", "jump_was_held"],
  feel: [...BOX, "vx", "vy", "grounded", "on_wall"],
};

const VALUE = String.raw`\w+(?:(?:->|\.)\w+)*`;

/** Setting a variable twice changes nothing. */
function forgottenOrDoubled([statement]) {
  return /^\S+ = /.test(statement) ? [";"] : [";", `{ ${statement} ${statement} }`];
}

function truncated([field]) {
  const isWhole = /^keys\.|(?:_count|ground|grounded|on_wall|state|_held|_cut|world|player)$/.test(field);
  return isWhole && !field.endsWith("jump_cut") ? [] : [`(int)${field}`];
}

/** Each rule is a pattern, and a function from a match to the texts that replace it. */
function rulesFor(track) {
  const nextWord = (word) =>
    CONFUSED.filter((group) => group.includes(word)).map((group) => group[(group.indexOf(word) + 1) % group.length]);
  return [
    [/(?<= )[-+*/<>=&|]+(?= )/g, ([operator]) => OPERATORS[operator] ?? []],
    [/\b[A-Za-z_]\w*\b/g, ([word]) => nextWord(word)],
    [/(?<![\w.])\d+(?:\.\d+f)?/g, ([number]) => [`${parseFloat(number) + 1}`, `${parseFloat(number) - 1}`]],
    [/!(?=\w)|(?<= )-(?=\w)/g, () => [""]],
    // A term or a factor is forgotten.
    [new RegExp(String.raw` [-+*/] ${VALUE}(?![\w(.-])`, "g"), () => [""]],
    // A condition, or one part of it, is forgotten.
    [/(?<=\bif \()(?:[^()]|\([^()]*\))*(?=\))/g, () => ["true", "false"]],
    [/ (?:&&|\|\|) (?:[^&|;?()]|\([^()]*\))+/g, () => [""]],
    [/(?<=if \(|= |\+ \()[^&|;?()=]+(?:[<>]=[^&|;?()=]+)? (?:&&|\|\|) /g, () => [""]],
    // A statement is forgotten, or made twice.
    [/(?<=^ +|\) |else )[\w*][\w>.-]*(?: [-+*/]?= |\()[^;{}]*;$/gm, forgottenOrDoubled],
    // A variable is never set.
    [/(?<=\b(?:float|bool|int|Player|Tuning) \w+|, \w+) = (?:[^,;(){]|\([^()]*\)|\{0\})+(?=[,;])/g, () => [""]],
    // A fraction is lost.
    [/(?<=^ +)float /gm, () => ["int "]],
    [/(?<=[ ({-])[a-z]\w*(?:(?:->|\.)\w+)+(?![\w.>-]| [-+*/]?= |\[)/g, truncated],
    // The function changes a field before it does its work.
    [
      /^\w+ \w+\((?:Player|Ball) \*(player|ball|a)\b.*\{$/gm,
      ([head, body]) => FIELDS[track].map((field) => `${head} ${body}->${field} = 0;`),
    ],
  ];
}

/** Returns the mutants of a solution: each has the whole text, and the line that changed. */
function mutantsOf(source, track) {
  const code = source.replace(/ *\/\*.*\*\//g, "");
  const found = new Map();
  for (const [pattern, replacementsFor] of rulesFor(track)) {
    for (const match of code.matchAll(pattern)) {
      const start = code.lastIndexOf("\n", match.index) + 1;
      if (code.startsWith("#include", start)) continue;
      for (const replacement of replacementsFor(match)) {
        const text = code.slice(0, match.index) + replacement + code.slice(match.index + match[0].length);
        found.set(text, text.slice(start, text.indexOf("\n", start)).trim());
      }
    }
  }
  return [...found].map(([text, line]) => ({ text, line }));
}

module.exports = { mutantsOf };
