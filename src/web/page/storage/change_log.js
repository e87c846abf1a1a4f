// The log of changes to the player's files, in IndexedDB.

/**
 * @typedef {object} Change
 * @property {string} path
 * @property {Uint8Array} [bytes] to append; without them the file is removed
 * @property {number} [keep] how many bytes stay before them; all if it is not given
 * @property {number} [turn] of a file with one writer: no two changes to it may have the same
 * @property {number} time in milliseconds since 1970
 * @property {number} tab which made it
 */

const NAME = 'broadside';
const VERSION = 1;
const LOG = 'changes';

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function openDatabase() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    const log = request.result.createObjectStore(LOG, { autoIncrement: true });
    log.createIndex('path', 'path');
    log.createIndex('turn', ['path', 'turn'], { unique: true });
  };
  return answer(request);
}

export class ChangeLog {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Promise<void> | undefined} while the connection is being made */
  #opening;

  open() {
    this.#opening ??= (async () => {
      try {
        this.#database = await openDatabase();
      } finally {
        this.#opening = undefined;
      }
    })();
    return this.#opening;
  }

  /**
   * It starts at once if it can, since the page may be closing.
   * @param {Change} change
   */
  async add(change) {
    const key = await this.#use(async (database) => {
      const transaction = database.transaction(LOG, 'readwrite');
      const added = transaction.objectStore(LOG).add(change);
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return added.result;
    });
    if (change.keep !== 0) return;

    // The file's earlier changes no longer count.
    await this.#use(async (database) => {
      const log = database.transaction(LOG, 'readwrite').objectStore(LOG);
      for (const earlier of await answer(log.index('path').getAllKeys(change.path))) {
        if (earlier < key) log.delete(earlier);
      }
    });
  }

  /**
   * @param {IDBValidKey} key
   * @returns {Promise<[IDBValidKey[], Change[]]>} those after it, with their keys
   */
  readAfter(key) {
    return this.#use((database) => {
      const log = database.transaction(LOG).objectStore(LOG);
      const unread = IDBKeyRange.lowerBound(key, true);
      return Promise.all([answer(log.getAllKeys(unread)), answer(log.getAll(unread))]);
    });
  }

  /**
   * A browser may close the connection, as iOS does in the background, so a failure gets one more
   * try on a new one. All who wait for that go on in the order in which they came.
   * @template T
   * @param {(database: IDBDatabase) => Promise<T>} work
   */
  async #use(work) {
    if (this.#opening) await this.#opening;
    const database = this.#database;
    if (!database) throw new Error('IndexedDB could not be opened');
    try {
      return await work(database);
    } catch (error) {
      if (isTurnTaken(error)) throw error;
      if (database === this.#database) await this.open();
      database.close();
      return work(this.#database ?? database);
    }
  }
}

/** @param {unknown} error from `add` */
export const isTurnTaken = (error) =>
  error instanceof DOMException && error.name === 'ConstraintError';
