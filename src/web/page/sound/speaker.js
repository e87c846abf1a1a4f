// Plays the theme's sounds through Web Audio.

import { unpackSound } from './packed_sound.js';

const VOICES = 24;
const SAMPLE_RATE = 44_100;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, AudioBuffer>} */
  #sounds = new Map();
  #voices = 0;

  /** A browser keeps a page silent until the player acts, so call this whenever they do. */
  wake() {
    this.#context ??= new AudioContext();
    if (this.#context.state !== 'running') this.#context.resume();
  }

  /** @param {import('core').ThemePart[]} parts */
  async useTheme(parts) {
    // This kind of context may be made before the player acts, so the very first sound is ready.
    const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
    /** @type {Map<string, AudioBuffer>} */
    const sounds = (this.#sounds = new Map());
    for (const { name, bytes } of parts) {
      sounds.set(name, await decoder.decodeAudioData(unpackSound(bytes).buffer));
    }
  }

  /** @param {import('core').Sound} sound */
  play({ name, semitones, pan, volume }) {
    const context = this.#context;
    const buffer = this.#sounds.get(name);
    if (!context || !buffer || this.#voices >= VOICES) return;
    const source = new AudioBufferSourceNode(context, { buffer, detune: 100 * semitones });
    source
      .connect(new GainNode(context, { gain: volume }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(context.destination);
    ++this.#voices;
    source.onended = () => --this.#voices;
    source.start();
  }
}
