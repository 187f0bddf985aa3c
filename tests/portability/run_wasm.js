// Prints the scenes' report from a WebAssembly module, which is given no imports at all.
"use strict";
const { readFileSync } = require("node:fs");
const { argv, stdout } = require("node:process");

const { exports: scenes } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(argv[2])), {});
const start = /** @type {() => number} */ (scenes.scenes_report)();
const bytes = new Uint8Array(/** @type {WebAssembly.Memory} */ (scenes.memory).buffer, start);
stdout.write(bytes.subarray(0, bytes.indexOf(0)));
