import { useSignal } from "@preact/signals";
import { notify } from "../../shared/notice.ts";

/** Copies what `text` gives, if anything, and says so for a moment. */
export function CopyButton(props: {
  label: string;
  disabled?: boolean;
  text(): Promise<string | undefined> | string;
}) {
  const copied = useSignal(false);
  async function copy() {
    const text = await props.text();
    if (text === undefined) return;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return notify("This browser did not allow copying. Select the text and copy it yourself.");
    }
    copied.value = true;
    setTimeout(() => {
      copied.value = false;
    }, 1500);
  }
  return (
    <button type="button" disabled={props.disabled} onClick={copy}>
      {copied.value ? "Copied" : props.label}
    </button>
  );
}
