// Each open sheet has an entry in the browser's history, so that Back closes it and stays at the table.
import { useLayoutEffect, useRef } from "preact/hooks";

const closers: (() => void)[] = [];
/** While the browser steps back at our request: what to do when it has arrived. */
let afterStepping: (() => void)[] | null = null;

const entries = (): number => (history.state as { sheets?: number } | null)?.sheets ?? 0;

function matchSheets(): void {
  if (afterStepping) return;
  while (entries() < closers.length) history.pushState({ sheets: entries() + 1 }, "");
  if (entries() === closers.length) return;
  afterStepping = [];
  history.go(closers.length - entries());
}

addEventListener("popstate", () => {
  const waiting = afterStepping ?? closers.splice(entries()).reverse();
  afterStepping = null;
  for (const step of waiting) step();
  matchSheets();
});
// A reload keeps the entries, but not the sheets. Stepping back over them could leave the table: if a sheet opens
// while the reload is under way, Chromium puts its state on the table's own entry.
history.replaceState(null, "");

/** Calls `close` when the person goes Back, for as long as the component is rendered. */
export function useBack(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    const closer = () => latest.current();
    // A moment later, so that a sheet which takes another's place takes its entry too.
    const matchSoon = () => void Promise.resolve().then(matchSheets);
    closers.push(closer);
    matchSoon();
    return () => {
      if (closers.includes(closer)) closers.splice(closers.indexOf(closer), 1);
      matchSoon();
    };
  }, []);
}

/** Runs `leave` once the sheets' entries are gone, so that Back from the next page finds this one. */
export function withoutSheets(leave: () => void): void {
  closers.length = 0;
  matchSheets();
  if (afterStepping) afterStepping.push(() => withoutSheets(leave));
  else leave();
}
