// The parts that every sound is built from: tones, filtered noise, and mixing.
// Times are in seconds, frequencies in hertz, and samples lie between -1 and 1.

import { seededRandom } from '../random.js';

export const SAMPLE_RATE = 22050;

/** @typedef {Float64Array} Samples */
/** @typedef {[ratio: number, gain: number, damping: number][]} Timbre
 *   Each partial's frequency, strength and rate of decay, relative to the first. */
/** @typedef {number | [from: number, to: number]} Pitch A pair glides from one to the other. */

/** Long enough not to click and short enough to sound struck. */
const STRIKE_SECONDS = 0.002;

/** @param {string} name such as C4 or F#3 */
export function note(name) {
  const semitone = 'C.D.EF.G.A.B'.indexOf(name[0]) + (name[1] === '#' ? 1 : 0);
  const octave = Number(name.slice(-1));
  return 440 * 2 ** (octave - 4 + (semitone - 9) / 12);
}

/** @param {Pitch} pitch @param {number} progress from 0 to 1 */
export const frequencyAt = (pitch, progress) =>
  typeof pitch === 'number' ? pitch : pitch[0] * (pitch[1] / pitch[0]) ** progress;

/**
 * @param {number} seconds
 * @param {(progress: number) => number} sampleAt called in order, as progress runs from 0 to 1
 * @returns {Samples}
 */
export function render(seconds, sampleAt) {
  const length = Math.round(seconds * SAMPLE_RATE);
  return Float64Array.from({ length }, (_, index) => sampleAt(index / (length - 1)));
}

/**
 * Rises from silence, then dies away to exactly nothing, so that neither end clicks.
 * @param {number} progress from 0 to 1
 * @param {number} rise the share of the whole that the attack takes
 * @param {number} damping
 */
const envelope = (progress, rise, damping) =>
  Math.min(1, progress / rise) * Math.exp(-3.5 * damping * progress) * (1 - progress ** 3);

/**
 * @param {Timbre} timbre
 * @param {Pitch} pitch
 * @param {number} seconds
 * @param {number} [attack]
 */
export function tone(timbre, pitch, seconds, attack = STRIKE_SECONDS) {
  let phase = 0;
  return render(seconds, (progress) => {
    const frequency = frequencyAt(pitch, progress);
    phase += (2 * Math.PI * frequency) / SAMPLE_RATE;
    let sum = 0;
    for (const [ratio, gain, damping] of timbre) {
      // A partial above half the sample rate would fold back as a false note.
      if (frequency * ratio >= SAMPLE_RATE / 2) continue;
      sum += gain * Math.sin(phase * ratio) * envelope(progress, attack / seconds, damping);
    }
    return sum;
  });
}

/**
 * A burst of noise, through Chamberlin's band-pass filter twice over.
 * @param {Pitch} pitch the middle of the band; the filter is stable up to 3,500 Hz
 * @param {number} seconds
 * @param {number} [attack]
 */
export function noise(pitch, seconds, attack = STRIKE_SECONDS) {
  const random = seededRandom(20_250_601);
  const stages = [0, 1].map(() => ({ low: 0, band: 0 }));
  return render(seconds, (progress) => {
    const tuning = 2 * Math.sin((Math.PI * frequencyAt(pitch, progress)) / SAMPLE_RATE);
    // A low band is narrow and passes little, so it is fed more.
    let sample = random(-1, 1) / Math.sqrt(tuning);
    for (const stage of stages) {
      stage.low += tuning * stage.band;
      stage.band += tuning * (sample - stage.low - stage.band);
      sample = stage.band;
    }
    return sample * envelope(progress, attack / seconds, 1);
  });
}

/** @typedef {[samples: Samples, gain?: number, start?: number]} Track */

/** @param {Track[]} tracks @returns {Samples} */
export function mix(...tracks) {
  const placed = tracks.map(([samples, gain = 1, start = 0]) => ({
    samples,
    gain,
    offset: Math.round(start * SAMPLE_RATE),
  }));
  const sum = new Float64Array(Math.max(...placed.map((t) => t.offset + t.samples.length)));
  for (const { samples, gain, offset } of placed) {
    samples.forEach((sample, index) => (sum[offset + index] += gain * sample));
  }
  return sum;
}

/**
 * @param {string} score a note for each beat, or "-" for a rest, with spaces between
 * @param {number} beat in seconds; with 0 the notes make a chord
 * @param {(frequency: number) => Samples} play
 */
export function melody(score, beat, play) {
  /** @type {Track[]} */
  const tracks = [];
  score.split(' ').forEach((name, index) => {
    if (name !== '-') tracks.push([play(note(name)), 1, index * beat]);
  });
  return mix(...tracks);
}
