// Path data for simple shapes. Joining two of these strings makes one path that holds both.

/**
 * @param {number} x left
 * @param {number} y top
 * @param {number} width
 * @param {number} height
 * @param {number} [r] corner radius
 */
export function box(x, y, width, height, r = 0) {
  if (r === 0) return `M${x} ${y}h${width}v${height}h${-width}z`;
  const [across, down] = [width - 2 * r, height - 2 * r];
  const arc = `a${r} ${r} 0 0 1 `;
  return (
    `M${x + r} ${y}h${across}${arc}${r} ${r}v${down}${arc}${-r} ${r}` +
    `h${-across}${arc}${-r} ${-r}v${-down}${arc}${r} ${-r}z`
  );
}

/**
 * @param {number} x centre
 * @param {number} y
 * @param {number} r
 */
export const disc = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0z`;

/**
 * A star about the origin, with one point straight up.
 * @param {number} points
 * @param {number} outer radius of the points
 * @param {number} inner radius of the notches between them
 */
export function star(points, outer, inner) {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const angle = (Math.PI * index) / points;
    const radius = index % 2 === 0 ? outer : inner;
    return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  });
  return `M${corners.join('L')}z`;
}

/** Lightning about the origin, 18 high. */
export const BOLT = 'M3 -9L-6 1.6H-1L-3 9L6 -2H1z';

/** A spiral about the origin, 15 across, to be stroked. It stands for chaos wherever it appears. */
export const SPIRAL = 'M0 0.4a1.8 1.8 0 0 1 3.6 0a3.8 3.8 0 0 1 -7.6 0a5.9 5.9 0 0 1 11.8 0';
