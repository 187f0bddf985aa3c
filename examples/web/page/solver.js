/* global MODULES, fromBase64 */
/* exported startSolver */
"use strict";

/** @typedef {{ticks: number, move: number, buttons: number}} Stretch the same input for some ticks */

/**
 * What the solver has to say: some progress, and then one of the others.
 * @typedef {object} Finding
 * @property {"progress" | "route" | "no route" | "out of budget" | "failure"} kind
 * @property {number} [seconds] of searching so far
 * @property {number} [tiles] how near to a goal it has come
 * @property {Stretch[]} [route] to the goal, or else to where it came nearest
 * @property {string} [message] reach's own
 */

/** The worker's whole program. It is passed on as text, so it can use nothing else in this file. */
function solverWorker() {
  const KINDS = /** @type {const} */ (["route", "no route", "out of budget", "failure"]); // as reach_outcome
  /** @param {Finding} finding */
  const send = (finding) => postMessage(finding);

  /** @param {MessageEvent<{code: BufferSource, plan: Uint8Array}>} event */
  onmessage = ({ data: { code, plan } }) => {
    const module = new WebAssembly.Module(code);

    // Of the system, a search needs only the clock. The C library also names calls on files, which all fail.
    const NOT_SUPPORTED = 52; // WASI's ENOSYS
    /** @type {Record<string, Function>} */
    const system = {};
    for (const { name } of WebAssembly.Module.imports(module)) system[name] = () => NOT_SUPPORTED;
    /** @type {(clock: number, precision: bigint, address: number) => number} */
    system.clock_time_get = (_clock, _precision, address) => {
      new DataView(memory.buffer).setBigUint64(address, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    };
    /** @type {(seconds: number, tiles: number) => void} */
    const showProgress = (seconds, tiles) => send({ kind: "progress", seconds, tiles });

    const { exports } = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: system,
      env: { page_show_progress: showProgress },
    });
    const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    const calls = /** @type {Record<string, (...values: number[]) => number>} */ (exports);
    calls._initialize();
    new Uint8Array(memory.buffer).set(plan, calls.solver_plan());
    const kind = KINDS[calls.solver_search()];

    const route = Array.from({ length: calls.solver_input_count() }, (_, i) => ({
      ticks: calls.solver_input_ticks(i),
      move: calls.solver_input_move(i),
      buttons: calls.solver_input_buttons(i),
    }));
    const text = new Uint8Array(memory.buffer, calls.solver_message());
    const message = new TextDecoder().decode(text.subarray(0, text.indexOf(0)));
    send({ kind, route, message, tiles: calls.solver_tiles_from_goal() });
  };
}

/**
 * Runs solver.c in a worker, which the caller terminates. A page opened as a file may only make one from a blob.
 * @param {Uint8Array} plan
 * @param {(finding: Finding) => void} listener
 */
function startSolver(plan, listener) {
  const program = URL.createObjectURL(new Blob([`(${solverWorker})();`], { type: "text/javascript" }));
  const worker = new Worker(program);
  URL.revokeObjectURL(program);
  worker.onmessage = ({ data }) => listener(data);
  worker.onerror = (event) => listener({ kind: "failure", message: event.message ?? "the browser did not run it" });
  worker.postMessage({ code: fromBase64(MODULES.solver), plan });
  return worker;
}
