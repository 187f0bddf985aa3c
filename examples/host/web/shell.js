/* global Controls, Speaker */
/* exported Shell, TICK */
"use strict";

const TICK = 1 / 60; // seconds

/** Runs a game on a canvas, with its input and its sound. page.sh's pages and the playground both use it. */
class Shell {
  paused = false;
  muted = false;
  /** @type {string[]} codes of keys that a switch on the page holds down */ latched = [];
  /** @type {() => void} */ onFrame = () => {};
  #canvas;
  #speaker = new Speaker();
  #lastTime = performance.now();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Machine} machine which may be swapped for another at any time
   */
  constructor(canvas, machine) {
    this.#canvas = canvas;
    this.machine = machine;
    this.controls = new Controls(canvas);
    requestAnimationFrame((time) => this.#frame(time));
  }

  /** Runs one tick, whether or not the game is paused. */
  step() {
    this.#update(TICK);
  }

  /** @param {number} seconds */
  #update(seconds) {
    this.controls.send(this.machine, seconds, this.latched);
    this.machine.calls.web_update(seconds);
    if (seconds > 0 && !this.muted) this.#speaker.feed(this.machine);
  }

  /**
   * A paused game gets frames of no length. It runs no tick, but sees its keys, so that it can restart.
   * @param {number} time in milliseconds
   */
  #frame(time) {
    this.#update(this.paused ? 0 : Math.max(time - this.#lastTime, 0) / 1000);
    this.#lastTime = time;
    this.machine.draw(this.#canvas);
    this.onFrame();
    requestAnimationFrame((next) => this.#frame(next));
  }
}
