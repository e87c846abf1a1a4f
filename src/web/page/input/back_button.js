// The browser's Back closes a dialog or goes back a screen, and leaves only from the launcher.
// Away from the launcher the page keeps spare entries in the tab's history, for Back to use up.

import { activeDialog } from '../elements.js';

// Enough to get back from the deepest screen. One would not do, since Chromium's Back skips all of a
// page's entries if it adds one before the player has touched it again.
const SPARE_ENTRIES = 5;

/** @returns {number | undefined} how many of the page's own entries lie behind this one */
const depthOfEntry = () => history.state?.depth;

/** @param {import('../arcade.js').Arcade} arcade */
export function listenToBackButton(arcade) {
  let depth = depthOfEntry() ?? 0;
  let hasActed = true;
  const wouldLeave = () => arcade.view.isAtLauncher() && !activeDialog();

  function addSpareEntries() {
    const wanted = hasActed ? SPARE_ENTRIES : 1;
    if (depth >= wanted || wouldLeave()) return;
    while (depth < wanted) history.pushState({ depth: ++depth }, '');
  }

  history.replaceState({ depth }, '');
  addEventListener('popstate', () => {
    const before = depth;
    // An entry that is not marked is new: a link was opened in this tab.
    depth = depthOfEntry() ?? before + 1;
    if (depthOfEntry() === undefined) history.replaceState({ depth }, '');
    if (depth >= before) return;
    hasActed = false;
    const dialog = activeDialog();
    if (wouldLeave()) return history.back();
    if (dialog) dialog.close();
    else arcade.send('back');
    addSpareEntries();
  });
  addEventListener('pageshow', () => (depth = depthOfEntry() ?? depth));
  addEventListener('pointerup', () => (hasActed = true));
  addEventListener('keydown', ({ altKey, metaKey }) => (hasActed ||= !altKey && !metaKey));
  arcade.watchFrames((isPrompted) => isPrompted && addSpareEntries());
}
