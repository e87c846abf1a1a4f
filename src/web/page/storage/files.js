// The player's files. They are read from memory, and every change is also added to a log in
// IndexedDB, so a save costs only its own bytes. Each tab follows what the others add to the log.

import { ChangeLog, isTurnTaken } from './change_log.js';
import * as unsavedChanges from './unsaved_changes.js';

/** @import { Change } from './change_log.js' */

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
  #log = new ChangeLog();
  #hasAskedToPersist = false;
  #tabs = new BroadcastChannel('broadside');
  #tab = Math.random();
  /** @type {IDBValidKey} of the last change read from the log */
  #latestKey = 0;
  #reading = Promise.resolve();
  /** @type {Set<Change>} on their way into the log */
  #unsaved = new Set();

  /** It never fails: without IndexedDB, the files last as long as the page. */
  async load() {
    try {
      await this.#log.open();
      await Promise.all(unsavedChanges.takeAll().map((change) => this.#save(change)));
    } catch (error) {
      this.#refuse(error);
    }
    this.#tabs.onmessage = () => this.#catchUp();
    await this.#catchUp();
  }

  /** Call it as the page closes. Only a change with a turn is safe to store a second time. */
  keepUnsaved() {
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

  /**
   * The file keeps its time, by which saved games are sorted.
   * @param {StoredFile} file
   * @param {string} from its path
   * @param {string} to
   */
  move(file, from, to) {
    this.#make({ path: to, keep: 0, bytes: file.read(0, file.size).slice() }, file.changed);
    this.remove(from);
  }

  /** @param {Omit<Change, 'time' | 'tab'>} what */
  #make(what, time = Date.now()) {
    const change = { ...what, time, tab: this.#tab };
    this.#apply(change);
    this.#save(change);
    // Only once there is something to keep, since Firefox asks the player.
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  /** @param {Change} change */
  async #save(change) {
    this.#unsaved.add(change);
    try {
      await this.#log.add(change);
      this.#tabs.postMessage(null);
    } catch (error) {
      // The turn is already in the log, and reading that will overwrite this change.
      if (isTurnTaken(error)) this.#catchUp();
      else this.#refuse(error);
    }
    this.#unsaved.delete(change);
  }

  /** @param {Change} change */
  #apply({ path, bytes, keep, turn, time }) {
    if (turn) this.#turns.set(path, turn);
    // The log drops the earlier turns, so a tab that opens later counts from the start.
    else if (keep === 0) this.#turns.delete(path);
    if (!bytes) return void this.#files.delete(path);
    const file = this.#files.get(path) ?? new StoredFile();
    // After a change that could not be stored, the file stays as it last was whole.
    if (keep !== undefined && keep > file.size) return;
    file.write(keep ?? file.size, bytes);
    file.changed = time;
    this.#files.set(path, file);
  }

  // One reading at a time, or two would apply the same change.
  #catchUp() {
    this.#reading = this.#reading.then(() => this.#readLog()).catch((error) => this.#refuse(error));
    return this.#reading;
  }

  async #readLog() {
    const [keys, changes] = await this.#log.readAfter(this.#latestKey);
    this.#latestKey = keys.at(-1) ?? this.#latestKey;
    const theirs = changes.filter((change) => change.tab !== this.#tab);
    for (const change of theirs) this.#apply(change);
    const paths = new Set(theirs.map((change) => change.path));
    for (const path of paths) this.#onChangeByOtherTab(path);
  }
}
