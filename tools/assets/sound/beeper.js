// The sounds of the 1981 theme, for a loudspeaker that can only be pushed in or out.

import { seededRandom } from '../random.js';
import { levelled } from './loudness.js';
import { frequencyAt, melody, mix, note, render, SAMPLE_RATE } from './synth.js';

/** @typedef {import('./synth.js').Pitch} Pitch */

/** A square wave seems louder than a mellow tone of the same power, by about this many decibels. */
const TRIM = -4;

const FADE_SECONDS = 0.004;

/** Edges are as steep as a sine wave of this frequency. Any steeper and they would alias. */
const EDGE_HERTZ = 2200;

/**
 * @param {Pitch} pitch
 * @param {number} seconds
 * @param {() => number} [detune] drawn once a cycle
 */
function beep(pitch, seconds, detune = () => 1) {
  let phase = 0;
  let factor = 1;
  return render(seconds, (progress) => {
    const frequency = factor * frequencyAt(pitch, progress);
    phase += frequency / SAMPLE_RATE;
    if (phase >= 1) [phase, factor] = [phase - 1, detune()];
    const fade = Math.min(1, (Math.min(progress, 1 - progress) * seconds) / FADE_SECONDS);
    return fade * Math.tanh((EDGE_HERTZ / frequency) * Math.sin(2 * Math.PI * phase));
  });
}

/**
 * Cycles of random length were such a machine's only noise.
 * @param {Pitch} pitch
 * @param {number} seconds
 */
function crackle(pitch, seconds) {
  const random = seededRandom(6502_1981);
  return beep(pitch, seconds, () => 2 ** random(-1.3, 1.3));
}

/**
 * One note at a time.
 * @param {string} score
 * @param {number} beat in seconds
 */
const jingle = (score, beat) => melody(score, beat, (frequency) => beep(frequency, beat * 0.9));

/**
 * @param {string} score
 * @param {number} beat
 * @param {string} last held for four beats
 */
function cadence(score, beat, last) {
  const start = score.split(' ').length * beat;
  return mix([jingle(score, beat)], [beep(note(last), 4 * beat), 1, start]);
}

/** @type {typeof levelled} */
const trimmed = (level, samples) => levelled(level, samples, TRIM);

export const beeperSounds = {
  serve: trimmed('soft', jingle('C4 G4', 0.04)),
  wall: trimmed('faint', beep(note('G3'), 0.03)),
  paddle: trimmed('plain', beep(note('C3'), 0.06)),
  brick: trimmed('plain', beep(note('C4'), 0.06)),
  dent: trimmed('soft', jingle('A3 E3', 0.025)),
  clang: trimmed('faint', jingle('F#5 C6 F#5', 0.02)),
  blast: trimmed('loud', crackle([500, 70], 0.28)),
  bonus: trimmed('soft', jingle('C5 E5 G5 C6', 0.04)),
  penalty: trimmed('plain', jingle('F#3 D#3 C3', 0.06)),
  shot: trimmed('faint', beep([1200, 400], 0.06)),
  help: trimmed('soft', jingle('G4 D5 G4 D5 G5', 0.06)),
  lightning: trimmed('plain', crackle([2000, 250], 0.24)),
  'lost-ball': trimmed('loud', beep([note('G4'), note('G1')], 0.6)),
  level: trimmed('plain', cadence('C4 E4 G4', 0.08, 'C5')),
  won: trimmed('plain', cadence('G4 C5 E5 G5 - E5', 0.11, 'G5')),
  lost: trimmed('plain', cadence('G3 - D#3 - D3 -', 0.11, 'C3')),
  refuse: trimmed('soft', jingle('A2 - A2', 0.05)),
};
