// The player's files. They are read from memory, and every change is also added to a log in
// IndexedDB, so a save costs only its own bytes. Each tab follows what the others add to the log.

import * as unsavedChanges from './unsaved_changes.js';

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

class StoredFile {
  #buffer = new Uint8Array();
  size = 0;
  changed = 0;

  /**
   * @param {number} offset
   * @param {number} most
   */
  read(offset, most) {
    return this.#buffer.subarray(offset, Math.min(this.size, offset + most));
  }

  /**
   * @param {number} offset where `bytes` go; the file ends after them
   * @param {Uint8Array} bytes
   */
  write(offset, bytes) {
    this.size = offset + bytes.length;
    if (this.size > this.#buffer.length) {
      const larger = new Uint8Array(Math.ceil(this.size * 1.25));
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    this.#buffer.set(bytes, offset);
  }
}

export class Files {
  /** @type {(path: string) => void} */
  #onChangeByOtherTab = () => {};
  /** @type {(reason: unknown) => void} */
  #refuse = () => {};
  /** @type {Promise<unknown>} settles at the first failure to load or save, with its cause */
  refusal = new Promise((resolve) => (this.#refuse = resolve));

  /** @type {Map<string, StoredFile>} */
  #files = new Map();
  /** @type {Map<string, number>} */
  #turns = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  #tabs = new BroadcastChannel(NAME);
  #tab = Math.random();
  /** @type {IDBValidKey} of the last change read from the log */
  #latestKey = 0;
  #reading = Promise.resolve();
  /** @type {Set<Change>} on their way into the log */
  #unsaved = new Set();

  /** It never fails: without IndexedDB, the files last as long as the page. */
  async load() {
    try {
      this.#database = await openDatabase();
      await Promise.all(unsavedChanges.takeAll().map((change) => this.#save(change)));
    } catch (error) {
      this.#refuse(error);
    }
    this.#tabs.onmessage = () => this.#catchUp();
    await this.#catchUp();
  }

  /** Call it as the page closes. Only a change with a turn is safe to store a second time. */
  abandon() {
    try {
      for (const change of this.#unsaved) if (change.turn) unsavedChanges.keep(change);
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** @param {(path: string) => void} listener */
  watchOtherTabs(listener) {
    this.#onChangeByOtherTab = listener;
  }

  /** @param {string} path */
  find(path) {
    return this.#files.get(path);
  }

  /** @param {string} folder */
  list(folder) {
    const inside = [...this.#files.keys()].filter((path) => path.startsWith(`${folder}/`));
    return [...new Set(inside.map((path) => path.slice(folder.length + 1).split('/')[0]))].sort();
  }

  /** @param {string} path */
  latestTurn(path) {
    return this.#turns.get(path) ?? 0;
  }

  /**
   * @param {string} path
   * @param {number} turn
   * @param {number} keep
   * @param {Uint8Array} bytes
   */
  takeTurn(path, turn, keep, bytes) {
    this.#make({ path, turn, keep, bytes: bytes.slice() });
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  append(path, bytes) {
    this.#make({ path, bytes: bytes.slice() });
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  replace(path, bytes) {
    this.#make({ path, keep: 0, bytes: bytes.slice() });
  }

  /** @param {string} path */
  remove(path) {
    this.#make({ path, keep: 0 });
  }

  /** @param {Omit<Change, 'time' | 'tab'>} what */
  #make(what) {
    const change = { ...what, time: Date.now(), tab: this.#tab };
    this.#apply(change);
    this.#save(change);
  }

  /** @param {Change} change */
  async #save(change) {
    this.#unsaved.add(change);
    try {
      await this.#store(change);
    } catch (error) {
      // The turn is already in the log, and reading that will overwrite this change.
      if (error instanceof DOMException && error.name === 'ConstraintError') this.#catchUp();
      else this.#refuse(error);
    }
    this.#unsaved.delete(change);
  }

  /** @param {Change} change */
  #apply({ path, bytes, keep, turn, time }) {
    if (turn) this.#turns.set(path, turn);
    if (!bytes) return void this.#files.delete(path);
    const file = this.#files.get(path) ?? new StoredFile();
    // After a change that could not be stored, the file stays as it last was whole.
    if (keep !== undefined && keep > file.size) return;
    file.write(keep ?? file.size, bytes);
    file.changed = time;
    this.#files.set(path, file);
  }

  /** @param {Change} change */
  async #store(change) {
    if (!this.#database) return;
    const transaction = this.#database.transaction(LOG, 'readwrite');
    const added = transaction.objectStore(LOG).add(change);
    // At once, since the page may be closing.
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.#tabs.postMessage(null);
    if (change.keep !== 0) return;

    // The file's earlier changes no longer count.
    const log = this.#database.transaction(LOG, 'readwrite').objectStore(LOG);
    for (const key of await answer(log.index('path').getAllKeys(change.path))) {
      if (key < added.result) log.delete(key);
    }
  }

  // One reading at a time, or two would apply the same change.
  #catchUp() {
    this.#reading = this.#reading.then(() => this.#readLog()).catch((error) => this.#refuse(error));
    return this.#reading;
  }

  async #readLog() {
    if (!this.#database) return;
    const log = this.#database.transaction(LOG).objectStore(LOG);
    const unread = IDBKeyRange.lowerBound(this.#latestKey, true);
    const [keys, changes] = await Promise.all([
      answer(log.getAllKeys(unread)),
      /** @type {Promise<Change[]>} */ (answer(log.getAll(unread))),
    ]);
    this.#latestKey = keys.at(-1) ?? this.#latestKey;
    const theirs = changes.filter((change) => change.tab !== this.#tab);
    for (const change of theirs) this.#apply(change);
    for (const change of theirs) this.#onChangeByOtherTab(change.path);
  }
}
