/* exported Speaker */
"use strict";

const SAMPLE_RATE = 44100;
const SOUND_BLOCK = 1024; // samples
const SOUND_AHEAD = 0.07; // seconds kept queued

/** Plays what a game mixes. */
class Speaker {
  /** @type {AudioContext | undefined} */ #context;
  #queuedUntil = 0; // in samples, so that blocks join exactly

  constructor() {
    // A browser allows sound only once the visitor has done something.
    for (const type of ["keydown", "pointerdown"]) {
      window.addEventListener(type, () => {
        this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
        void this.#context.resume();
      });
    }
  }

  /** @param {Machine} machine */
  feed(machine) {
    const context = this.#context;
    if (context?.state !== "running") return;
    this.#queuedUntil = Math.max(this.#queuedUntil, Math.ceil(context.currentTime * SAMPLE_RATE));
    while (this.#queuedUntil < (context.currentTime + SOUND_AHEAD) * SAMPLE_RATE) {
      const buffer = context.createBuffer(1, SOUND_BLOCK, SAMPLE_RATE);
      buffer.getChannelData(0).set(machine.mix(SOUND_BLOCK));
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.#queuedUntil / SAMPLE_RATE);
      this.#queuedUntil += SOUND_BLOCK;
    }
  }
}
