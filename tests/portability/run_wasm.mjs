// Prints the scenes' report from a WebAssembly module, which is given no imports at all.
import { readFileSync } from "node:fs";
import { argv, stdout } from "node:process";

const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(argv[2])), {});
const start = /** @type {() => number} */ (exports.scenes_report)();
const bytes = new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer, start);
stdout.write(bytes.subarray(0, bytes.indexOf(0)));
