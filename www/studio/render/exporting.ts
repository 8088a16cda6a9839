import { signal } from "@preact/signals";
import { download } from "../../shared/download.ts";
import { notify } from "../../shared/notice.ts";
import type { ExportFormat } from "../engine.ts";
import { fileOptions } from "../options.ts";
import { faultIn, Lane } from "./lane.ts";
import { loadFault, model, pictureSize } from "./shown.ts";

/** Each export has a worker of its own, so the view stays live meanwhile. */
export const exporters = signal<Lane[]>([]);

export function outputName(input: string, format: ExportFormat): string {
  const stem = input.replace(/\.[^.]*$/, "");
  return input.toLowerCase().endsWith(`.${format}`) ? `${stem}-out.${format}` : `${stem}.${format}`;
}

/** Downloads the model on the screen. */
export async function exportView(
  format: ExportFormat,
  size: readonly number[] = pictureSize.value,
) {
  const source = model.value?.source;
  if (!source) return notify("There is no picture to export yet.");
  const lane = new Lane();
  exporters.value = [...exporters.value, lane];
  try {
    const file = await lane.run(source, "export", { format, options: fileOptions(format, size) });
    download(outputName(source.name, format), file);
    if (loadFault.value)
      notify(`That file holds the picture on the screen: ${source.name} as it last worked.`);
  } catch (error) {
    const fault = faultIn(error);
    if (fault) notify(`Nothing was exported: ${fault.message}`);
  } finally {
    lane.stop();
    exporters.value = exporters.value.filter((other) => other !== lane);
  }
}
