const files = import.meta.glob<string>("../../../examples/gallery/*.model", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** A script's title is the comment on its first line. */
export function titleOf(text: string): string | undefined {
  return /^#[ \t]*(\S.{0,39})/.exec(text)?.[1];
}

export const GALLERY = Object.entries(files)
  .map(([path, text]) => {
    const name = path.slice(path.lastIndexOf("/") + 1);
    return { id: name.replace(".model", ""), name, text, title: titleOf(text) ?? name };
  })
  .sort((a, b) => a.title.localeCompare(b.title, "en"));

export const FIRST_EXAMPLE = "city";
