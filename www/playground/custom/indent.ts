const INDENT = "  ";

/** Replaces the selection as typing would. Only this old call keeps the browser's undo history. */
export function type(area: HTMLTextAreaElement, text: string) {
  area.focus();
  document.execCommand(text ? "insertText" : "delete", false, text);
}

function lineStart(area: HTMLTextAreaElement): number {
  return area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;
}

/** Starts a line as deep as this one, or one deeper after an opening bracket. */
export function breakLine(area: HTMLTextAreaElement) {
  const before = area.value.slice(lineStart(area), area.selectionStart);
  const depth = before.slice(0, before.length - before.trimStart().length);
  type(area, `\n${depth}${/[[({]$/.test(before.trimEnd()) ? INDENT : ""}`);
}

/** Moves the selected lines in or out by one step. With no selection, in is at the caret. */
export function shiftLines(area: HTMLTextAreaElement, outwards: boolean) {
  const { selectionStart, selectionEnd, value } = area;
  const isCaret = selectionStart === selectionEnd;
  if (isCaret && !outwards) return type(area, INDENT);

  const start = lineStart(area);
  const end = `${value}\n`.indexOf("\n", isCaret ? selectionEnd : selectionEnd - 1);
  const old = value.slice(start, end);
  const shifted = outwards ? old.replace(/^( {1,2}|\t)/gm, "") : old.replace(/^(?=.)/gm, INDENT);
  if (shifted === old) return;
  area.setSelectionRange(start, end);
  type(area, shifted);
  const newEnd = Math.max(start, selectionEnd + shifted.length - old.length);
  area.setSelectionRange(isCaret ? newEnd : start, newEnd);
}
