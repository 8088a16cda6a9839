import { effect, signal } from "@preact/signals";
import { infoOf } from "../shared/catalog.ts";
import type { Standings } from "../shared/engine.ts";
import { counted } from "../shared/words.ts";
import { device } from "./device.ts";
import { type Frame, frame } from "./frame.ts";
import { formatMean } from "./history.ts";
import { algorithm, bits, state } from "./state.ts";

// Scoring takes short turns, with room between them for frames and input.
const TURN_MS = 4;
const REST_MS = 10;
const REFRESH_MS = 500;

const standings = signal<Standings>();
let scoring = false;
let refreshedAt = 0;

function takeTurn() {
  const { engine } = frame.peek() as Frame;
  const started = performance.now();
  let unfinished = true;
  while (unfinished && performance.now() - started < TURN_MS)
    unfinished = engine.advanceLeaderboard();
  scoring = unfinished;
  if (scoring) setTimeout(takeTurn, REST_MS);

  const due = state.paused.peek() || !standings.peek() || started - refreshedAt > REFRESH_MS;
  if (unfinished || !due) return;
  standings.value = engine.standings();
  refreshedAt = started;
}

let previous: Frame | undefined;
effect(() => {
  const latest = frame.value;
  if (!latest) return;
  const continues = latest.conditions === previous?.conditions;
  if (!continues) {
    latest.engine.resetLeaderboard();
    standings.value = undefined;
  }
  if (latest.compared && !(continues && latest.delta === previous?.delta)) {
    latest.engine.offerToLeaderboard();
    if (!scoring) setTimeout(takeTurn);
    scoring = true;
  }
  previous = latest;
});

export function Leaderboard() {
  if (!device.value) return <p class="hint">There is no GPU to score against.</p>;
  if (!standings.value) return <p class="hint leaderboard">Scoring…</p>;
  const { frames, rows } = standings.value;
  const largest = Math.max(1, ...rows.map(({ mean }) => mean));
  return (
    <table class="leaderboard">
      <caption class="hint">
        Mean pixels a frame that differ from this GPU, over {counted(frames, "frame")} at{" "}
        {counted(bits.value, "bit")}.
      </caption>
      <tbody>
        {rows.map(({ algorithm: id, mean }) => (
          <tr key={id} style={{ "--share": `${(100 * mean) / largest}%` }}>
            <th scope="row">
              <button
                type="button"
                aria-pressed={id === algorithm.value}
                onClick={() => {
                  state.algorithm.value = id;
                }}
              >
                {infoOf(id)?.name}
              </button>
            </th>
            <td>{formatMean(mean)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
