/* global PRESETS, withValue, pack, unpack */
/* exported Address, quoted */
"use strict";

// The work lives in the page's address, after the #, where no server sees it:
//
//     #lab?v=1&preset=NINJA&gravity=900&air_turn=instant&level=eJxz0NNz51JWVlYGAAg1AXo%3D
//
// This is a stored format, which docs/examples.md describes. Every later release opens version 1.
const ADDRESS_VERSION = 1;

// Browsers ignore a page that rewrites its address too often: Safari allows 100 times in 30 seconds.
const WRITE_BURST = 20; // writes that need not wait
const WRITE_PACE = 400; // milliseconds in which one more is earned

/** @param {string} text from an address; gives enough of it for a message */
function quoted(text) {
  const most = 40;
  return `“${text.length > most ? `${text.slice(0, most)}…` : text}”`;
}

/** Reads the game's name and the work from the address, and keeps them there. */
class Address {
  #lab;
  /** @type {{game: string, work: Work | undefined} | undefined} */ #waiting;
  #writing = false;
  #paidUntil = 0; // when the writes so far would have ended, had each waited its turn

  /** @param {Lab} lab */
  constructor(lab) {
    this.#lab = lab;
  }

  static game() {
    return location.hash.slice(1).split("?")[0];
  }

  static holdsWork() {
    return location.hash.includes("?");
  }

  /** There is work that a reload would lose. */
  get isBehind() {
    return this.#waiting !== undefined;
  }

  /**
   * Throws if the address is damaged. Settings that only a later release has are left out, and named in `unknown`.
   * @returns {Promise<{work: Work, unknown: string[]}>}
   */
  async read() {
    this.#waiting = undefined;
    const given = new URLSearchParams(location.hash.slice(location.hash.indexOf("?")));
    /** @param {string} key */
    const take = (key) => {
      const value = given.get(key);
      if (value === null) throw new RangeError(`it has no “${key}”, so it may have been cut short`);
      given.delete(key);
      return value;
    };

    const version = take("v");
    if (version !== String(ADDRESS_VERSION)) {
      throw new RangeError(`it has version ${quoted(version)}, and this playground reads version ${ADDRESS_VERSION}`);
    }
    const preset = take("preset");
    const level = await this.#unpackLevel(take("level"));
    if (!PRESETS.includes(preset)) throw new RangeError(`${quoted(preset)} is not a preset`);

    /** @type {Work} */
    let work = { preset, changes: {}, level };
    const unknown = [];
    for (const [name, text] of given) {
      const setting = this.#lab.settings.find((known) => known.name === name);
      if (!setting) {
        unknown.push(quoted(name));
        continue;
      }
      const number = text.trim() === "" ? NaN : Number(text);
      work = withValue(work, setting, text === "instant" ? setting.instant : number);
    }
    return { work, unknown };
  }

  /** @param {string} packed */
  async #unpackLevel(packed) {
    const limit = this.#lab.levelLimit;
    const base64 = packed.replaceAll(" ", "+"); // a query reads a + that was not escaped as a space
    const level = await unpack(base64, limit).catch(() => {
      throw new RangeError("its level is damaged, so it may have been cut short");
    });
    if (level === undefined) throw new RangeError(`its level is too long; one must be under ${limit} bytes`);
    return level.replace(/\r\n?/g, "\n");
  }

  /**
   * The whole address of this work.
   * @param {string} game
   * @param {Work} [work]
   */
  async of(game, work) {
    const url = new URL(location.href);
    url.hash = game;
    if (!work) return url.href;
    const query = new URLSearchParams({ v: String(ADDRESS_VERSION), preset: work.preset });
    for (const { name, instant } of this.#lab.settings) {
      const value = work.changes[name];
      if (value !== undefined) query.set(name, value === instant ? "instant" : String(value));
    }
    query.set("level", await pack(work.level)); // last, so that its checksum shows any cut
    url.hash = `${game}?${query}`;
    return url.href;
  }

  /**
   * Rewrites the address as soon as the browser allows. Of several that wait, only the last is written. A level that is
   * too long to be opened again goes on waiting.
   * @param {string} game
   * @param {Work} [work]
   */
  async write(game, work) {
    this.#waiting = { game, work };
    if (this.#writing) return;
    this.#writing = true;
    while (this.#writable()) {
      const wait = this.#paidUntil - performance.now() - WRITE_BURST * WRITE_PACE;
      if (wait > 0) await new Promise((done) => setTimeout(done, wait));
      await this.#writeWaiting();
    }
    this.#writing = false;
  }

  #writable() {
    return this.#lab.fits(this.#waiting?.work?.level ?? "") ? this.#waiting : undefined;
  }

  /** Writes even if newer work has come meanwhile, or steady typing would never be kept. */
  async #writeWaiting() {
    const wanted = this.#writable();
    if (!wanted) return;
    const address = await this.of(wanted.game, wanted.work);
    const anotherWasOpened = this.#waiting === undefined;
    if (anotherWasOpened) return;
    history.replaceState(null, "", address);
    if (wanted === this.#waiting) this.#waiting = undefined;
    this.#paidUntil = Math.max(this.#paidUntil, performance.now()) + WRITE_PACE;
  }
}
