/** Compiles wasm that was imported with `?gzipped`. */
export async function compileGzipped(url: string): Promise<WebAssembly.Module> {
  const bytes = (await fetch(url)).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(
    new Response(bytes, { headers: { "content-type": "application/wasm" } }),
  );
}
