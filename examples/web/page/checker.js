/* global MODULES, startSolver, byId, addElement, TICK */
/* exported Checker */
"use strict";

/** @param {Finding} finding */
function describeNearness({ tiles = Infinity }) {
  return Number.isFinite(tiles) ? ` The best try came within ${tiles.toFixed(1)} tiles of the goal.` : "";
}

/** The button that asks reach whether the level can be beaten, and its answer. */
class Checker {
  #lab;
  #editor;
  #workshop;
  #onPlay;
  #button = byId("reach", HTMLButtonElement);
  #question = this.#button.textContent;
  #answer = byId("answer", HTMLElement);
  /** @type {Worker | undefined} */ #search;

  /**
   * @param {Lab} lab
   * @param {Workshop} workshop
   * @param {Editor} editor
   * @param {() => void} onPlay called when a route starts to play
   */
  constructor(lab, workshop, editor, onPlay) {
    this.#lab = lab;
    this.#workshop = workshop;
    this.#editor = editor;
    this.#onPlay = onPlay;
    this.#button.addEventListener("click", () => (this.#search ? this.#finish("Stopped.") : this.#ask()));
    // An answer holds only for the level and the tuning that were asked about.
    workshop.watch(() => this.#finish(this.#search ? "Stopped, because the level or the tuning changed." : ""));
  }

  #obstacle() {
    if (!MODULES.solver) return "This copy of the playground was built without wasi-libc, so it cannot search.";
    if (this.#editor.hasMistake) return "The level has a mistake. Mend that first.";
    if (!this.#workshop.work.level.includes("G")) return "The level has no goal. Put G where the player must get to.";
    return "";
  }

  #ask() {
    const obstacle = this.#obstacle();
    this.#answer.textContent = obstacle || "Searching…";
    if (obstacle) return;
    this.#button.textContent = "Stop searching";
    this.#search = startSolver(this.#lab.plan(), (finding) => this.#hear(finding));
  }

  /** @param {string} answer */
  #finish(answer) {
    this.#search?.terminate();
    this.#search = undefined;
    this.#button.textContent = this.#question;
    this.#answer.textContent = answer;
  }

  /** @param {Finding} finding */
  #hear(finding) {
    const { kind, seconds = 0, route = [], message } = finding;
    const ticks = route.reduce((sum, stretch) => sum + stretch.ticks, 0);
    switch (kind) {
      case "progress":
        this.#answer.textContent = `Searching, for ${seconds.toFixed(0)} s now.${describeNearness(finding)}`;
        return;
      case "route":
        this.#finish(`Yes, by a route of ${(ticks * TICK).toFixed(2)} s.`);
        this.#offer("Play it again", route);
        this.#play(route);
        return;
      case "no route":
        this.#finish(`No route found.${describeNearness(finding)}`);
        this.#offer("Play that try", route);
        return;
      case "out of budget":
        this.#finish(`No answer: the search ran out of time or memory.${describeNearness(finding)}`);
        this.#offer("Play that try", route);
        return;
      case "failure":
        this.#finish(`The search failed: ${message}.`);
    }
  }

  /**
   * @param {string} textContent
   * @param {Stretch[]} route
   */
  #offer(textContent, route) {
    if (route.length > 0) addElement(this.#answer, "button", { textContent, onclick: () => this.#play(route) });
  }

  /** @param {Stretch[]} route */
  #play(route) {
    this.#lab.play(route);
    this.#onPlay();
  }
}
