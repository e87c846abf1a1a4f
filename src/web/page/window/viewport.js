// The room that the browser gives the page, and news of when it changes.

import { canvas, element } from '../elements.js';

// Only a style sheet is told of a notch, so this element is inset by it.
const safeArea = element('safe-area', HTMLElement);

export function measureViewport() {
  const [whole, safe] = [canvas.getBoundingClientRect(), safeArea.getBoundingClientRect()];
  return {
    width: Math.max(1, Math.round(whole.width * devicePixelRatio)),
    height: Math.max(1, Math.round(whole.height * devicePixelRatio)),
    density: devicePixelRatio,
    insets: {
      top: safe.top - whole.top,
      right: whole.right - safe.right,
      bottom: whole.bottom - safe.bottom,
      left: safe.left - whole.left,
    },
  };
}

/** @param {() => void} listener it may also be called when nothing has changed */
export function watchViewport(listener) {
  addEventListener('resize', listener);
  new ResizeObserver(listener).observe(safeArea);
  // Half a turn moves the notch, and resizes nothing.
  screen.orientation?.addEventListener('change', listener);
  // Moving to another screen changes the density but not the size.
  const watchDensity = () =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        listener();
        watchDensity();
      },
      { once: true },
    );
  watchDensity();
}
