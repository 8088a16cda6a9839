import { computed } from "@preact/signals";
import { counted } from "../shared/words.ts";
import { device } from "./device.ts";
import { history } from "./history.ts";
import { findDifference, inspection, playgroundLink } from "./inspector.ts";
import { seeking } from "./player.ts";
import { state } from "./state.ts";

const explained = computed(() => (inspection.value?.blame ? inspection.value : undefined));

const advice = computed(() => {
  if (seeking.value) return "Playing until a pixel differs…";
  if (history.value.worst === 0)
    return "No pixel has differed yet. Choose another algorithm, or other bits, to see a mismatch.";
  if (state.paused.value)
    return "Point at a differing pixel to see which segment causes it, and why.";
  return "Pause, then point at a differing pixel to see why. Click one to open its segment on the pixel grid.";
});

function Reason() {
  const held = explained.value;
  if (!held?.blame) return <p class="hint">{advice}</p>;
  const { index, snapped, segment, reason } = held.blame;
  const onGpu = held.patch[held.patch.length >> 1] === "gpuOnly";
  const total = counted(held.frame.conditions.scene.segments, "segment");
  return (
    <>
      <p>
        <strong>{onGpu ? "Only the GPU lights it." : "Only the CPU lights it."}</strong> The CPU’s
        rule says: “{reason}”
      </p>
      <p class="hint">
        Number {(index + 1).toLocaleString("en")} of the {snapped ? "snapped" : "sub-pixel"}{" "}
        figure’s {total}, from ({segment.from.join(", ")}) to ({segment.to.join(", ")}).{" "}
        <a href={playgroundLink(held, held.blame)}>Open it on the pixel grid</a>
      </p>
    </>
  );
}

/** Why the pixel under the magnifier differs. */
export function Explanation() {
  if (!device.value) return null;
  return (
    <section class="explanation stack" aria-label="Why a pixel differs">
      <button type="button" onClick={findDifference}>
        Explain the next difference
      </button>
      <div class="stack" aria-live="polite">
        <Reason />
      </div>
    </section>
  );
}
