import { useRef } from "preact/hooks";
import { type Choice, Select } from "../../shared/controls.tsx";
import { download } from "../../shared/download.ts";
import { notify } from "../../shared/notice.ts";
import type { Problem } from "../engine.ts";
import { loadFault, model } from "../render/shown.ts";
import {
  attach,
  attachment,
  deleteOpenDraft,
  home,
  openDraft,
  openExample,
  openText,
  script,
} from "../script/document.ts";
import { type Draft, drafts } from "../script/drafts.ts";
import { Editor, revealInEditor } from "../script/editor.tsx";
import { chooseFile, openFile, reload } from "../script/files.ts";
import { GALLERY, titleOf } from "../script/gallery.ts";
import { currentLink } from "../script/sharing.ts";
import { CopyButton } from "./copy-button.tsx";

const NEW_SCRIPT = "# Untitled\n\n1 1 1 box\n";
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function draftChoice({ id, name, text, edited, savedAt }: Draft): Choice<string> {
  const when = Number.isFinite(savedAt) ? ` ${TIME.format(savedAt)}` : "";
  const label = edited ? `${titleOf(text) ?? name}, edited${when}` : name;
  return { value: id, label, group: "Your scripts" };
}

function Chooser() {
  const [at, file] = [home.value, attachment.value];
  const choices = [
    ...(file ? [{ value: "file", label: file.name }] : []),
    ...GALLERY.map(({ id, title }) => ({ value: id, label: title, group: "Examples" })),
    ...drafts.value.map(draftChoice),
    { value: "new", label: "New script", group: "Your scripts" },
  ];
  function choose(id: string) {
    if (id === "new") openText("untitled.model", NEW_SCRIPT);
    else if (!openDraft(id)) openExample(id);
  }
  const value = file ? "file" : typeof at === "string" ? at : at.id;
  return <Select label="Model" choices={choices} value={value} onChange={choose} />;
}

async function link() {
  const address = await currentLink();
  if (!address) notify("This script is too long for a link. Save it and send the file.");
  return address;
}

function confirmDelete() {
  if (confirm("Delete this script from the browser? This cannot be undone.")) deleteOpenDraft();
}

function FileButtons() {
  const input = useRef<HTMLInputElement>(null);
  const noText = attachment.value !== undefined;
  function openChosen({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (file) openFile(async () => file);
    // Choosing the same file again is then a change too.
    currentTarget.value = "";
  }
  return (
    <div class="row">
      <input ref={input} type="file" hidden onChange={openChosen} />
      <button
        type="button"
        title="A script, or an STL or OBJ mesh. You can also drop it on the page."
        onClick={() => input.current && chooseFile(input.current)}
      >
        Open
      </button>
      <button type="button" title="T" onClick={reload}>
        Reload
      </button>
      <button
        type="button"
        disabled={noText}
        onClick={() => download(script.value.name, script.value.text)}
      >
        Save
      </button>
      <CopyButton label="Copy link" disabled={noText} text={link} />
      <button
        type="button"
        disabled={noText || typeof home.value === "string"}
        onClick={confirmDelete}
      >
        Delete
      </button>
    </div>
  );
}

function Located({ problem }: { problem: Problem }) {
  const place = `Line ${problem.line}, column ${problem.column}`;
  return (
    <>
      {attachment.value ? (
        place
      ) : (
        <button type="button" onClick={() => revealInEditor(problem)}>
          {place}
        </button>
      )}
      : {problem.reason}
    </>
  );
}

function Faults() {
  const fault = loadFault.value;
  const warning = fault ? undefined : model.value?.warnings[0];
  return (
    <div aria-live="polite">
      {fault && (
        <p class="fault" role="alert">
          {fault.place ? (
            <Located problem={fault.place} />
          ) : (
            `${fault.source.name}: ${fault.message}`
          )}
        </p>
      )}
      {warning && (
        <p class="fault warning">
          Warning. <Located problem={warning} />
        </p>
      )}
    </div>
  );
}

export function SourcePane() {
  const file = attachment.value;
  return (
    <div class="source">
      <div class="section stack">
        <Chooser />
        <FileButtons />
      </div>
      <Editor hidden={file !== undefined} />
      {file && (
        <div class="attachment">
          <strong>{file.name}</strong>
          <p class="hint">
            {loadFault.value
              ? "This file could not be read, so the view still shows the model before it."
              : "This file is drawn as it is, and is not kept when you leave the page."}
          </p>
          <button type="button" onClick={() => attach(undefined)}>
            Back to the script
          </button>
        </div>
      )}
      <Faults />
    </div>
  );
}
