import type { ViteHotContext } from "vite/types/hot.d.ts";
import { quoted } from "../../shared/fields.ts";
import { messageOf, notify } from "../../shared/notice.ts";
import { decodeScript } from "../engine.ts";
import {
  attach,
  home,
  MAX_EDITED_LENGTH,
  type Opening,
  openText,
  rerun,
  source,
} from "./document.ts";
import { wasReloaded } from "./sharing.ts";

/** A way to get a file's present contents. */
type Reader = () => Promise<File>;
interface Handle {
  getFile: Reader;
}

declare global {
  interface Window {
    showOpenFilePicker?(): Promise<[Handle]>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<Partial<Handle> | null>;
  }
}

const MAX_FILE_BYTES = 512 << 20;

/** The last file that was opened. */
let origin: { name: string; read: Reader } | undefined;
let reads = 0;

export async function openFile(read: Reader, how?: Opening) {
  const turn = ++reads;
  try {
    const file = await read();
    const { name, size } = file;
    if (size > MAX_FILE_BYTES)
      throw new Error(`${quoted(name)} is over the page's limit of 512 MiB; use gridlit render`);
    // A copy, as a File cannot be read once it has changed on disk.
    const blob = await new Response(file.stream()).blob();
    const isEditable = !/\.(stl|obj)$/i.test(name) && size <= MAX_EDITED_LENGTH;
    const text = isEditable ? decodeScript(new Uint8Array(await blob.arrayBuffer())) : undefined;
    if (text?.includes("\0"))
      throw new Error(`${quoted(name)} is neither a script nor an STL or OBJ mesh`);
    if (turn !== reads) return;
    origin = { name, read };
    notify(undefined);
    if (text === undefined) attach({ name, blob }, how);
    else openText(name, text, how);
  } catch (error) {
    // Browsers raise a TypeError for a File that has changed or gone since it was chosen.
    const advice = "it has changed or moved, so open it again";
    notify(`The file was not opened: ${error instanceof TypeError ? advice : messageOf(error)}.`);
  }
}

/** Asks for a file in a way that allows reading it again, or else through `input`. */
export async function chooseFile(input: HTMLInputElement) {
  try {
    if (!window.showOpenFilePicker) return input.click();
    const [handle] = await window.showOpenFilePicker();
    await openFile(() => handle.getFile());
  } catch (error) {
    if ((error as Error).name !== "AbortError") input.click();
  }
}

/** Reads the open file again, or runs the script again if it came from none. */
export function reload() {
  const isFromFile = "blob" in source.value || typeof home.value !== "string";
  if (isFromFile && origin?.name === source.value.name) openFile(origin.read, { keepCamera: true });
  else rerun();
}

export function acceptDrops() {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  // Capturing keeps the editor from pasting the file's bytes.
  addEventListener(
    "drop",
    (event) => {
      const item = [...(event.dataTransfer?.items ?? [])].find(({ kind }) => kind === "file");
      const file = item?.getAsFile();
      if (!item || !file) return;
      event.preventDefault();
      event.stopPropagation();
      const handle = isSecureContext ? item.getAsFileSystemHandle?.() : undefined;
      openFile(async () => (await handle?.catch(() => null))?.getFile?.() ?? file);
    },
    { capture: true },
  );
}

/** Under `./dev.sh FILE`, opens that file, and again on each save. */
export async function followServedFile(hot: ViteHotContext) {
  const address = "/@followed-file";
  const header = (await fetch(address, { method: "HEAD" })).headers.get("File-Name");
  if (!header) return;
  const name = decodeURIComponent(header);
  async function read() {
    const response = await fetch(address);
    if (!response.ok) throw new Error(await response.text());
    return new File([await response.blob()], name);
  }
  hot.on("followed-file", () => openFile(read, { keepCamera: source.value.name === name }));
  origin = { name, read };
  const keepsEdits = typeof home.value !== "string" && home.value.edited && wasReloaded();
  if (!keepsEdits) await openFile(read, { keepCamera: source.value.name === name });
}
