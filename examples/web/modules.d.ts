/** Each game's WebAssembly module in base64. `make web` writes it to modules.js. */
declare const GAME_MODULES: Record<string, string>;
