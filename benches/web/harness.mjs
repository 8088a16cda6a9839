// Times our code beside a peer's and prints one JSON row for ../run.mjs to collect.
// Words on the command line choose workloads: `node benches/web/lines.mjs lines-8`.

export const WIDTH = 1920;
export const HEIGHT = 1080;

const MIN_ROUNDS = 3;
const MS_PER_ROW = 700;

export function wanted(workload) {
  const words = process.argv.slice(2);
  return words.length === 0 || words.some((word) => `${workload}$`.includes(word));
}

/** Prints a row that was timed elsewhere, as in a page. */
export function report(fields) {
  console.log(JSON.stringify({ threads: 1, peer: null, peer_ms: null, peak_mb: null, ...fields }));
}

function milliseconds(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** `fields` has area, workload and interface. The sides take turns, and each keeps its best time. */
export function row(fields, ours, peerName, peer) {
  if (!wanted(fields.workload)) return;
  let [oursMs, peerMs] = [Infinity, Infinity];
  const started = performance.now();
  for (let round = 0; round < MIN_ROUNDS || performance.now() - started < MS_PER_ROW; round++) {
    oursMs = Math.min(oursMs, milliseconds(ours));
    if (peer) peerMs = Math.min(peerMs, milliseconds(peer));
  }
  report({ ours_ms: oursMs, ...(peer && { peer: peerName, peer_ms: peerMs }), ...fields });
}

/** Numbers in [0, 1), the same on every run. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
