/** The WebAssembly modules in base64: one for each game, and `solver`. `make web` writes them to modules.js. */
declare const MODULES: Record<string, string>;
