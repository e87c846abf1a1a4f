// The screen as unseen elements over the canvas, for a screen reader to read and work. Its text
// boxes are real ones. An element lasts as long as its node, and the two focuses move together.

import { activeDialog, canvas, element, isTextBox } from '../elements.js';
import { isTouched } from '../input/in_hand.js';
import { endsPress } from '../input/pointer.js';
import { arrange, describe, isControl, makeElement, place, setIfNew } from './nodes.js';

/** @import { Outline, OutlineNode } from 'core' */

const root = element('outline', HTMLElement);
// It scrolls as the screen's list does, so a screen reader can bring any of it into view.
const list = element('list', HTMLElement);
const listLength = element('list-length', HTMLElement);

export class Mirror {
  #arcade;
  /** @type {Map<string, HTMLElement>} by a key that lasts as long as the node */
  #elements = new Map();
  /** @type {Map<EventTarget | null, {node: OutlineNode, focusId: string}>} */
  #controls = new Map();
  /** The id that has the screen's focus, as far as is known. */
  #focused = '';
  /** A game is in play, so the keys steer it and the screen has no focus. */
  #isInPlay = false;
  #scrollTop = 0;
  #isComposing = false;

  /** @param {import('../arcade.js').Arcade} arcade */
  constructor(arcade) {
    this.#arcade = arcade;
    root.addEventListener('focusin', ({ target }) => this.#followFocus(target));
    root.addEventListener('click', (event) => endsPress(event) || this.#choose(event.target));
    root.addEventListener('keydown', (event) => this.#pressInPlay(event));
    root.addEventListener('input', ({ target }) => this.#edit(target));
    root.addEventListener('compositionstart', () => (this.#isComposing = true));
    root.addEventListener('compositionend', () => (this.#isComposing = false));
    list.addEventListener('scroll', () => this.#followScroll());
    // The screen says where a press puts the focus, and a press elsewhere puts a keyboard away.
    canvas.parentElement?.addEventListener('mousedown', (event) => {
      if (!isTextBox(event.target)) event.preventDefault();
    });
    canvas.parentElement?.addEventListener('pointerdown', ({ target }) => {
      this.#followScroll();
      if (!isTextBox(target)) this.#takeFocus();
    });
  }

  /**
   * @param {Outline} outline
   * @param {boolean} isPrompted by the player, and not by time passing
   */
  show(outline, isPrompted) {
    const { unit } = this.#arcade;
    const [outer, listed] = this.#match(outline.nodes, isPrompted);
    place(list, outline.list.box, unit);
    listLength.style.height = `${(outline.list.box.height + outline.list.most) * unit}px`;
    arrange(list, [listLength, ...listed]);
    arrange(root, outer);
    list.scrollTop = outline.list.offset * unit;
    this.#scrollTop = list.scrollTop;

    this.#isInPlay = outline.focused === '';
    root.classList.toggle('in-play', this.#isInPlay);
    root.classList.toggle('under-notice', outline.notice !== '');
    canvas.tabIndex = this.#isInPlay ? 0 : -1;
    const hasMoved = outline.focused !== this.#focused;
    this.#focused = outline.focused;
    if (hasMoved || document.activeElement === document.body) this.#takeFocus();
    setIfNew(canvas, 'aria-hidden', String(!this.#isInPlay));
  }

  /**
   * Returns the elements outside the list, with the list in its place among them, and those in it.
   * @param {OutlineNode[]} nodes
   * @param {boolean} isPrompted
   */
  #match(nodes, isPrompted) {
    const earlier = this.#elements;
    this.#elements = new Map();
    this.#controls = new Map();
    /** @type {HTMLElement[][]} */
    const [outer, listed] = [[], []];
    let [texts, focusId] = [0, ''];
    for (const node of nodes) {
      let key = `${node.role} ${isControl(node) ? node.id : texts++}`;
      while (this.#elements.has(key)) key += '+';
      const made = earlier.get(key) ?? makeElement(node);
      this.#elements.set(key, made);
      if (!node.isPart) focusId = node.id;
      if (isControl(node)) this.#controls.set(made, { node, focusId });
      // A timeline that runs by itself would be read out every second.
      const isBusy =
        node.role === 'textBox' ? this.#isComposing : node.role === 'slider' && !isPrompted;
      if (!isBusy || made !== document.activeElement) describe(made, node);
      place(made, node.box, this.#arcade.unit);
      if (node.isListed && listed.length === 0) outer.push(list);
      (node.isListed ? listed : outer).push(made);
    }
    return [outer, listed];
  }

  #takeFocus() {
    if (activeDialog()) return;
    const found = [...this.#elements.values()].find(
      (made) => this.#controls.get(made)?.node.id === this.#focused,
    );
    // A finger raises a keyboard only by tapping the box.
    const waitsForTap = isTouched() && isTextBox(found ?? null);
    const holder = this.#isInPlay ? canvas : waitsForTap || !found ? root : found;
    holder.focus({ preventScroll: true });
  }

  /** @param {EventTarget | null} target */
  #followFocus(target) {
    const id = this.#controls.get(target)?.focusId;
    if (id === undefined || id === this.#focused || this.#isInPlay) return;
    this.#focused = id;
    this.#followScroll();
    this.#arcade.send('focus', { text: id });
  }

  #followScroll() {
    const moved = list.scrollTop - this.#scrollTop;
    this.#scrollTop = list.scrollTop;
    if (moved !== 0) this.#arcade.send('scroll', { at: { x: 0, y: moved / this.#arcade.unit } });
  }

  /** @param {EventTarget | null} target */
  #choose(target) {
    const node = this.#controls.get(target)?.node;
    if (!node) return;
    this.#followFocus(target);
    this.#arcade.send('choose', { text: node.id });
  }

  /**
   * In play the screen has no focus of its own, so a button that Tab has reached is pressed here.
   * @param {KeyboardEvent} event
   */
  #pressInPlay(event) {
    if (!this.#isInPlay || !/^( |Enter)$/.test(event.key)) return;
    if (!this.#controls.has(event.target)) return;
    event.preventDefault();
    this.#choose(event.target);
  }

  /** @param {EventTarget | null} target */
  #edit(target) {
    this.#followFocus(target);
    if (target instanceof HTMLInputElement) this.#arcade.send('edit', { text: target.value });
  }
}
