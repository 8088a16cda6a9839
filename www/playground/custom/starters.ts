const line = `// Call plot(x, y) for each pixel, in whole numbers.
function line(x0, y0, x1, y1, plot) {
  let x = Math.floor(x0);
  let y = Math.floor(y0);
  const dx = Math.floor(x1) - x;
  const dy = Math.floor(y1) - y;
  const steep = Math.abs(dy) > Math.abs(dx);
  const run = Math.abs(steep ? dy : dx);
  const rise = Math.abs(steep ? dx : dy);

  let error = -run;
  for (let i = 0; i <= run; i++) {
    plot(x, y);
    error += 2 * rise;
    const across = error > 0;
    if (across) error -= 2 * run;
    if (across || !steep) x += Math.sign(dx);
    if (across || steep) y += Math.sign(dy);
  }
}
`;

const triangle = `// Call plot(x, y) for each pixel, in whole numbers.
function triangle(x0, y0, x1, y1, x2, y2, plot) {
  const turn = Math.sign(
    (x1 - x0) * (y2 - y0) - (y1 - y0) * (x2 - x0));

  // Is (x, y) inside the edge from a to b?
  function inside(ax, ay, bx, by, x, y) {
    const dx = (bx - ax) * turn;
    const dy = (by - ay) * turn;
    const depth = dx * (y - ay) - dy * (x - ax);
    const topOrLeft = dy < 0 || (dy === 0 && dx > 0);
    return depth > 0 || (depth === 0 && topOrLeft);
  }

  const left = Math.floor(Math.min(x0, x1, x2));
  const top = Math.floor(Math.min(y0, y1, y2));
  const right = Math.max(x0, x1, x2);
  const bottom = Math.max(y0, y1, y2);
  for (let y = top + 0.5; y <= bottom; y++) {
    for (let x = left + 0.5; x <= right; x++) {
      if (inside(x0, y0, x1, y1, x, y) &&
          inside(x1, y1, x2, y2, x, y) &&
          inside(x2, y2, x0, y0, x, y))
        plot(x - 0.5, y - 0.5);
    }
  }
}
`;

/** Bresenham's line and the top-left rule. Each key is the name of the function to write. */
export const STARTERS = { line, triangle };
export type Kind = keyof typeof STARTERS;
