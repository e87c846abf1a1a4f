// This page as a file: the challenge that it was saved with, and a clean copy to save another in.

import { unpackScript } from '../core_module.js';
import { element, untilPageArrives } from '../elements.js';

/** @param {string} id */
const textOf = (id) => element(id, HTMLScriptElement).text;

/** As JSON; empty in the page as it was built. */
export const ownChallenge = () => textOf('broadside-challenge');

/**
 * broadside.html as it was built, to the byte. The live document will not do: it holds what is on
 * screen, and a hosted one asks for other files.
 */
export async function builtPage() {
  await untilPageArrives();
  const frame = new TextDecoder().decode(await unpackScript('frame'));
  return new TextEncoder().encode(frame.replace(/{{#([\w-]+)}}/g, (_, id) => textOf(id)));
}
