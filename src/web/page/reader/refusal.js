// The refusals that a parser may give, numbered as in documents/refusal.h, which words them.

export const REFUSAL = {
  damagedZip: 0,
  damagedPdf: 1,
  password: 2,
  unpacksTooLarge: 3,
  tooDeep: 4,
  tooIntricate: 5,
  tooMuchText: 6,
};

/** Carries a refusal out of a library's callback. */
export class Refused extends Error {
  /** @param {number} refusal */
  constructor(refusal) {
    super();
    this.refusal = refusal;
  }
}

/**
 * The result of `work`, or the refusal that it throws.
 * @template Value, Otherwise
 * @param {() => Value} work
 * @param {Otherwise} otherwise if it throws anything else
 */
export function attempt(work, otherwise) {
  try {
    return work();
  } catch (error) {
    return error instanceof Refused ? error.refusal : otherwise;
  }
}
