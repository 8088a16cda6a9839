import { type ComponentChildren, render } from "preact";
import { messageOf, notice, notify } from "./notice.ts";
import "./theme.css";
import "./layout.css";
import "./controls.css";

const PAGES = { index: "Pixel grid", lissajous: "CPU vs WebGL", studio: "3D studio" };

function Masthead({ current }: { current: keyof typeof PAGES }) {
  return (
    <header class="masthead">
      <h1>
        grid<span>lit</span>
      </h1>
      <nav aria-label="Pages">
        {Object.entries(PAGES).map(([page, title]) => (
          <a key={page} href={`${page}.html`} aria-current={page === current ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
    </header>
  );
}

function Notice() {
  if (!notice.value) return null;
  return (
    <div class="notice" role="alert">
      {notice.value}
      <button type="button" onClick={() => notify(undefined)}>
        Dismiss
      </button>
    </div>
  );
}

function reportFault(error: unknown) {
  notify(
    `gridlit hit a fault of its own (${messageOf(error)}). Your work is kept; reload the page to go on.`,
  );
}

/** Shows the header, then what `load` gives: a `.stage` and a `.panel`. Any crash is reported. */
export async function showPage(
  current: keyof typeof PAGES,
  load: () => Promise<ComponentChildren>,
) {
  addEventListener("error", ({ error }) => error && reportFault(error));
  addEventListener("unhandledrejection", ({ reason }) => reportFault(reason));
  const content = await load().catch((error) => {
    notify(
      `gridlit could not start: ${messageOf(error)}. It needs a browser with WebAssembly SIMD.`,
    );
    return null;
  });
  render(
    <>
      <Masthead current={current} />
      <Notice />
      <main>{content}</main>
    </>,
    document.getElementById("app") as HTMLElement,
  );
}
