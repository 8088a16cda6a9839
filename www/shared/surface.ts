import type { Signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** A canvas's size in device pixels, and how many of those make a CSS pixel. */
export interface Surface {
  width: number;
  height: number;
  ratio: number;
}

/** Keeps `surface` equal to the element's size on the screen, so that a canvas stays crisp. */
export function useSurface(
  element: RefObject<HTMLElement | null>,
  surface: Signal<Surface | undefined>,
) {
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    const measure = () => {
      const { left, top, right, bottom } = target.getBoundingClientRect();
      const ratio = devicePixelRatio;
      // Browsers snap each edge to a device pixel, not the size.
      const span = (from: number, to: number) =>
        Math.max(1, Math.round(to * ratio) - Math.round(from * ratio));
      const [width, height, old] = [span(left, right), span(top, bottom), surface.peek()];
      if (width !== old?.width || height !== old.height || ratio !== old.ratio)
        surface.value = { width, height, ratio };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    addEventListener("resize", measure);
    measure();
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, [element, surface]);
}
