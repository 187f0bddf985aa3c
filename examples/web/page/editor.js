/* global proofread, byId, addElement, counted */
/* exported Editor */
"use strict";

const MOST_REMARKS = 4;
const MOST_MARKS = 200; // for one remark

/** The level's text, and what there is to say about it. The lab plays the last text that had no fatal mistake. */
class Editor {
  #lab;
  #workshop;
  #area = byId("level", HTMLTextAreaElement);
  #marks = byId("marks", HTMLElement); // the same text, unseen behind the editor, with its mistakes lit
  /** @type {string | undefined} the work's level, when it was last looked at */ #known;
  /** @type {string | undefined} */ #inPlay;

  /**
   * @param {Lab} lab
   * @param {Workshop} workshop
   */
  constructor(lab, workshop) {
    this.#lab = lab;
    this.#workshop = workshop;
    this.#area.addEventListener("input", () => this.#edit());
    this.#area.addEventListener("blur", () => workshop.endGesture());
    this.#area.addEventListener("scroll", () => this.#alignMarks());
    workshop.watch(({ level }) => {
      if (level === this.#known) return;
      this.#known = level;
      if (this.#area.value !== level) this.#area.value = level;
      this.#play(level);
    });
  }

  /** The text in the editor is not what the lab is playing. */
  get hasMistake() {
    return this.#area.ariaInvalid === "true";
  }

  #edit() {
    const list = byId("remarks", HTMLElement);
    const said = list.textContent;
    this.#workshop.change({ ...this.#workshop.work, level: this.#area.value }, this);
    const hasNews = list.textContent !== said && list.textContent !== "";
    if (hasNews) list.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} level gives the remark on one that does not fit */
  #remarkOnLength(level) {
    const rule = `It is played, and kept in the address, only under ${this.#lab.levelLimit}.`;
    return { fatal: true, text: `The level has ${new Blob([level]).size} bytes. ${rule}`, places: [] };
  }

  /** @param {string} level */
  #play(level) {
    const remarks = this.#lab.fits(level) ? proofread(level) : [this.#remarkOnLength(level)];
    const playable = !remarks.some((remark) => remark.fatal);
    try {
      if (playable && level !== this.#inPlay) {
        this.#lab.load(level);
        this.#inPlay = level;
      }
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      remarks.unshift({ fatal: true, text: `The level cannot be played: ${error.message}.`, places: [] });
    }
    this.#show(remarks);
  }

  /** @param {Remark[]} remarks */
  #show(remarks) {
    const list = byId("remarks", HTMLElement);
    const fatal = remarks.some((remark) => remark.fatal);
    const shown = remarks.slice(0, MOST_REMARKS);
    const more = remarks.length - shown.length;
    list.replaceChildren();
    for (const remark of shown) this.#addRemark(list, remark);
    if (more > 0) addElement(list, "li", { textContent: `And ${counted(more, "more remark")}.` });
    byId("stale", HTMLElement).hidden = !fatal;
    this.#area.ariaInvalid = String(fatal);
    this.#mark(shown);
  }

  /**
   * @param {HTMLElement} list
   * @param {Remark} remark
   */
  #addRemark(list, { fatal, text, places }) {
    const item = addElement(list, "li", { className: fatal ? "problem" : "warning" });
    if (places.length > 0) {
      const { start, end } = places[0];
      const lines = this.#area.value.slice(0, start).replace(/^\ufeff/, "").split("\n");
      const column = [...lines[lines.length - 1]].length + 1;
      const textContent = `Line ${lines.length}, column ${column}`;
      addElement(item, "button", { className: "place", textContent, onclick: () => this.#select(start, end) });
    }
    item.append(places.length > 1 ? `${text} There are ${places.length} of them.` : text);
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  #select(start, end) {
    this.#area.focus();
    this.#area.setSelectionRange(start, end);
    const mark = this.#marks.querySelector(`[data-start="${start}"]`);
    if (!(mark instanceof HTMLElement)) return;
    this.#area.scrollTo(mark.offsetLeft - this.#area.clientWidth / 2, mark.offsetTop - this.#area.clientHeight / 2);
  }

  /** @param {Remark[]} remarks */
  #mark(remarks) {
    const level = this.#area.value;
    const marks = remarks.flatMap(({ fatal, places }) => places.slice(0, MOST_MARKS).map((at) => ({ ...at, fatal })));
    let done = 0;
    this.#marks.replaceChildren();
    for (const { start, end, fatal } of marks.sort((a, b) => a.start - b.start)) {
      this.#marks.append(level.slice(done, start));
      const className = fatal ? "problem" : "warning";
      addElement(this.#marks, "mark", { className, textContent: level.slice(start, end) }).dataset.start = `${start}`;
      done = end;
    }
    this.#alignMarks();
  }

  #alignMarks() {
    this.#marks.style.translate = `${-this.#area.scrollLeft}px ${-this.#area.scrollTop}px`;
  }
}
