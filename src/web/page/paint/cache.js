// A cache that stays within a budget. It has two generations: when the young one is full, whatever
// was not used during it is dropped.

/** @template T */
export class Cache {
  /** @type {Map<string, T>} */
  #young = new Map();
  /** @type {Map<string, T>} */
  #old = new Map();
  #spent = 0;
  #budget;
  #costOf;

  /**
   * @param {number} budget
   * @param {(value: T) => number} costOf
   */
  constructor(budget, costOf = () => 1) {
    this.#budget = budget;
    this.#costOf = costOf;
  }

  /** @param {string} key */
  find(key) {
    const young = this.#young.get(key);
    if (young !== undefined) return young;
    const old = this.#old.get(key);
    return old === undefined ? undefined : this.keep(key, old);
  }

  /**
   * @param {string} key
   * @param {T} value
   */
  keep(key, value) {
    if (this.#spent > this.#budget) {
      this.#old = this.#young;
      this.#young = new Map();
      this.#spent = 0;
    }
    this.#spent += this.#costOf(value);
    this.#young.set(key, value);
    return value;
  }
}
