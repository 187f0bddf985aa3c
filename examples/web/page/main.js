/* global MODULES, Machine, Lab, Workshop, Address, Player, Tuner, Editor, Checker, PRESETS, FIRST_CHANGES */
/* global byId, addElement, markChosen, notify, copyText, quoted */
"use strict";

const MOST_NAMED_SETTINGS = 5;

/** The page: makes its parts, and keeps them in step with the address. */
class Playground {
  #machines;
  #game = "lab";
  #lab;
  #firstWork;
  #workshop;
  #address;
  #player;

  /** @param {Record<string, Machine>} machines */
  constructor(machines) {
    const level = byId("level", HTMLTextAreaElement).defaultValue;
    this.#machines = machines;
    this.#lab = new Lab(machines.lab);
    this.#address = new Address(this.#lab);
    this.#firstWork = { preset: PRESETS[0], changes: FIRST_CHANGES, level };
    this.#workshop = new Workshop(this.#lab, this.#firstWork);
    const tuner = new Tuner(this.#lab, this.#workshop);
    const editor = new Editor(this.#lab, this.#workshop);
    new Checker(this.#lab, this.#workshop, editor, () => this.#player.setPaused(false));
    this.#player = new Player(machines.lab, {
      onPress: (code) => {
        if (this.#game === "lab") tuner.explainKey(code);
      },
      onFrame: () => this.#showStatus(),
    });

    for (const name of Object.keys(machines)) {
      const onclick = () => {
        notify("");
        this.#showGame(name);
        this.#keep();
      };
      addElement(byId("games", HTMLElement), "button", { textContent: name, onclick });
    }
    byId("share", HTMLButtonElement).addEventListener("click", () => this.#share());
    byId("first-level", HTMLButtonElement).addEventListener("click", () => this.#restoreLevel());
    window.addEventListener("hashchange", () => this.#openAddress());
    window.addEventListener("beforeunload", (event) => {
      if (this.#address.isBehind) event.preventDefault(); // the browser then asks before it leaves
    });
    window.addEventListener("touchstart", () => document.body.classList.add("touched"), { once: true });
    if (matchMedia("(pointer: coarse)").matches) document.body.classList.add("touched");
  }

  async start() {
    await this.#openAddress();
    let kept = this.#workshop.work;
    this.#workshop.watch((work) => {
      if (work === kept) return;
      kept = work;
      notify(""); // it was about the work as that stood
      this.#keep();
    });
  }

  /** An address that cannot be opened is left as it is, until there is other work to keep. */
  async #openAddress() {
    const game = Address.game() || "lab";
    const isKnown = Object.hasOwn(this.#machines, game);
    this.#showGame(isKnown ? game : "lab");
    if (!Address.holdsWork()) {
      notify(isKnown ? "" : `The address was not opened: ${quoted(game)} is not a game.`);
      if (this.#workshop.work !== this.#firstWork) this.#keep();
      return;
    }
    try {
      const { work, unknown } = await this.#address.read();
      this.#workshop.change(work);
      const names = unknown.slice(0, MOST_NAMED_SETTINGS).join(", ");
      notify(names && `The address has settings that this playground lacks, and that are left out: ${names}.`);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      notify(`The address was not opened: ${error.message}.`);
    }
  }

  #keep() {
    const { work } = this.#workshop;
    void this.#address.write(this.#game, work === this.#firstWork ? undefined : work);
  }

  async #share() {
    if (!this.#lab.fits(this.#workshop.work.level)) {
      notify("Nothing was copied, because the level is too long for an address.");
      return;
    }
    const address = await this.#address.of(this.#game, this.#workshop.work);
    const copied = "Copied the address, which holds the tuning and the level.";
    const local = " This page is a file of yours, so a teammate adds the part from # on to their own copy’s address.";
    await copyText(address, location.protocol === "file:" ? copied + local : copied, "Copy from the address bar.");
  }

  #restoreLevel() {
    const { work } = this.#workshop;
    if (work.level === this.#firstWork.level) return;
    this.#workshop.change({ ...work, level: this.#firstWork.level });
    notify("The example replaced your level.", { label: "Go back", run: () => this.#workshop.undo() });
  }

  /** @param {string} name */
  #showGame(name) {
    this.#game = name;
    this.#player.show(this.#machines[name]);
    markChosen(byId("games", HTMLElement), name);
    document.body.dataset.game = name;
    for (const part of document.querySelectorAll("[data-games]")) {
      if (part instanceof HTMLElement) part.hidden = !part.dataset.games?.split(" ").includes(name);
    }
  }

  #showStatus() {
    const machine = this.#machines[this.#game];
    const isLab = this.#game === "lab";
    const status = isLab ? this.#lab.status() : machine.readText(machine.calls.web_summary());
    const output = byId("status", HTMLOutputElement);
    if (output.value !== status) output.value = status;
    const canvas = byId("screen", HTMLCanvasElement);
    const label = isLab ? `The game. The player: ${this.#lab.pose()}` : "The game";
    if (canvas.ariaLabel !== label) canvas.ariaLabel = label;
  }
}

async function startPlayground() {
  const games = Object.keys(MODULES).filter((name) => name !== "solver");
  const machines = await Promise.all(games.map(async (name) => [name, await Machine.load(MODULES[name])]));
  await new Playground(Object.fromEntries(machines)).start();
}

startPlayground().catch((error) => notify(`The playground could not start: ${error}`));
