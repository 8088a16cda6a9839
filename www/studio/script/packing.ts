import { MAX_EDITED_LENGTH } from "./document.ts";

/** The most characters that a script may take in a link. */
const MAX_PACKED_LENGTH = 100_000;

/** The text as zlib in URL-safe base64, unless that is too long for a link. */
export async function pack(text: string): Promise<string | undefined> {
  if (text.length > 10 * MAX_PACKED_LENGTH) return undefined;
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if (bytes.length > (MAX_PACKED_LENGTH * 3) / 4) return undefined;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The reverse of `pack`, or nothing if it is damaged or unpacks to more than the editor holds. */
export async function unpack(packed: string): Promise<string | undefined> {
  if (packed.length > MAX_PACKED_LENGTH) return undefined;
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      length += chunk.length;
      if (length > MAX_EDITED_LENGTH) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    const stream = bytes.stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(stream.pipeThrough(limit)).text();
  } catch {
    return undefined;
  }
}
