/* exported Workshop */
"use strict";

const MOST_UNDOS = 200;

/**
 * @param {Work} a
 * @param {Work} b
 */
function isSameWork(a, b) {
  const names = Object.keys({ ...a.changes, ...b.changes });
  return a.preset === b.preset && a.level === b.level && names.every((name) => a.changes[name] === b.changes[name]);
}

/** The one owner of the visitor's work and its history. All else asks it for changes, and watches it. */
class Workshop {
  #lab;
  #work;
  /** @type {Work[]} */ #before = [];
  /** @type {Work[]} */ #after = [];
  /** @type {object | undefined} the control that is being dragged or typed in */ #gesture;
  /** @type {((work: Work) => void)[]} */ #watchers = [];

  /**
   * @param {Lab} lab
   * @param {Work} work
   */
  constructor(lab, work) {
    this.#lab = lab;
    this.#work = work;
    lab.tune(work);
  }

  get work() {
    return this.#work;
  }

  get canUndo() {
    return this.#before.length > 0;
  }

  get canRedo() {
    return this.#after.length > 0;
  }

  /** @param {(work: Work) => void} watcher called now, and after each change */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.#work);
  }

  /**
   * Throws, and changes nothing, if plat.h refuses the tuning.
   * @param {Work} work
   * @param {object} [gesture] changes that name the same one are undone together, until endGesture
   */
  change(work, gesture) {
    if (isSameWork(work, this.#work)) return;
    this.#lab.tune(work);
    const continues = gesture !== undefined && gesture === this.#gesture;
    if (!continues) this.#before = [...this.#before, this.#work].slice(-MOST_UNDOS);
    this.#after = [];
    this.#gesture = gesture;
    this.#show(work);
  }

  endGesture() {
    this.#gesture = undefined;
  }

  undo() {
    this.#travel(this.#before, this.#after);
  }

  redo() {
    this.#travel(this.#after, this.#before);
  }

  /**
   * @param {Work[]} from
   * @param {Work[]} to
   */
  #travel(from, to) {
    const work = from.pop();
    if (!work) return;
    this.#lab.tune(work);
    to.push(this.#work);
    this.endGesture();
    this.#show(work);
  }

  /** @param {Work} work */
  #show(work) {
    this.#work = work;
    for (const watcher of this.#watchers) watcher(work);
  }
}
