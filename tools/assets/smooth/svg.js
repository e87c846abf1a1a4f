// Builds SVG text from the subset that both browsers and SDL2_image's nanosvg draw alike: paths,
// strokes, transforms, and gradients in user space.

/** @typedef {string | unknown[]} Markup Text, or lists of it nested to any depth. */
/** @typedef {[offset: number, colour: string, opacity?: number]} Stop */

/** @param {Markup} markup */
const flatten = (markup) => [markup].flat(Infinity).join('');

/**
 * Two decimals are a thirtieth of a pixel at 4K.
 * @param {string} text
 */
const roundNumbers = (text) =>
  text.replace(/-?\d+\.\d{4,}(e-\d+)?/g, (number) => String(Number(Number(number).toFixed(2))));

/**
 * @param {string} name
 * @param {Record<string, string | number | undefined>} attributes undefined ones are left out
 * @param {Markup} [children]
 */
function element(name, attributes, children) {
  const list = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${roundNumbers(String(value))}"`)
    .join('');
  return children ? `<${name}${list}>\n${flatten(children)}</${name}>\n` : `<${name}${list}/>\n`;
}

/**
 * A whole file, which stretches to whatever box it is drawn in.
 * @param {number} width in field units
 * @param {number} height
 * @param {Markup[]} layers from back to front
 */
export function image(width, height, ...layers) {
  const xmlns = 'http://www.w3.org/2000/svg';
  const viewBox = `0 0 ${width} ${height}`;
  return element('svg', { xmlns, width, height, viewBox, preserveAspectRatio: 'none' }, layers);
}

/**
 * @param {string} d path data
 * @param {string} paint
 * @param {number} [opacity]
 */
export const fill = (d, paint, opacity) => element('path', { d, fill: paint, opacity });

/**
 * @param {string} d
 * @param {string} paint
 * @param {number} width
 * @param {number} [opacity]
 */
export const stroke = (d, paint, width, opacity) =>
  element('path', {
    d,
    fill: 'none',
    stroke: paint,
    'stroke-width': width,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    opacity,
  });

/** @param {string} transform @param {Markup[]} layers */
export const transformed = (transform, ...layers) => element('g', { transform }, layers);

/**
 * @param {number} x
 * @param {number} y
 * @param {Markup[]} layers
 */
export const at = (x, y, ...layers) => transformed(`translate(${x} ${y})`, layers);

/**
 * The layers, and their reflection in the line x = 0.
 * @param {Markup[]} layers
 */
export const mirrored = (...layers) => [layers, transformed('scale(-1 1)', layers)];

/**
 * @param {string} name
 * @param {string} id
 * @param {object} geometry
 * @param {Stop[]} stops
 */
const gradient = (name, id, geometry, stops) =>
  element(
    name,
    { id, gradientUnits: 'userSpaceOnUse', ...geometry },
    stops.map(([offset, colour, opacity]) =>
      element('stop', { offset, 'stop-color': colour, 'stop-opacity': opacity }),
    ),
  );

/**
 * Defines the paint `url(#id)`. For nanosvg, it must come before the shapes that use it.
 * @param {string} id
 * @param {[x1: number, y1: number, x2: number, y2: number]} axis
 * @param {Stop[]} stops
 */
export const linear = (id, [x1, y1, x2, y2], ...stops) =>
  gradient('linearGradient', id, { x1, y1, x2, y2 }, stops);

/**
 * As `linear`, but spreading from a centre.
 * @param {string} id
 * @param {[cx: number, cy: number, r: number]} circle
 * @param {Stop[]} stops
 */
export const radial = (id, [cx, cy, r], ...stops) =>
  gradient('radialGradient', id, { cx, cy, r }, stops);
