// Passing messages: for screen readers alone, or for everyone.
import { useEffect } from "preact/hooks";

const SECONDS_SHOWN = 6;

function add(region: Element | null, text: string): void {
  const line = document.createElement("p");
  line.textContent = text;
  region?.append(line);
  setTimeout(() => line.remove(), SECONDS_SHOWN * 1000);
}

/** An open dialog makes the rest of the page inert, so each sheet has regions of its own. */
function region(name: string): Element | null {
  const inSheets = document.querySelectorAll(`dialog[open] > .${name}`);
  return inSheets[inSheets.length - 1] ?? document.getElementById(name);
}

/** Has a screen reader say `text`, once. */
export function announce(text: string): void {
  add(region("announcer"), text);
}

/** Announces `text` whenever it becomes something new. */
export function useAnnounce(text: string | null | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

/** Shows and announces `text` for a few seconds, in place of the last one. */
export function toast(text: string): void {
  const toasts = region("toasts");
  if (toasts) toasts.textContent = "";
  add(toasts, text);
}
