// Progress on its way to another device, and how it joins what is there.
import { FORMAT, isProgress, type Progress, type Run } from "../shell/progress";

export function joined(runs: Run[]): Run[] {
  const all: Run[] = [];
  for (const [first, last] of [...runs].sort((a, b) => a[0] - b[0])) {
    const before = all[all.length - 1];
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else all.push([first, last]);
  }
  return all;
}

function join<Value>(own: Record<string, Value>, other: Record<string, Value>, pick: (a: Value, b: Value) => Value) {
  const all = new Map(Object.entries(own));
  for (const [key, value] of Object.entries(other)) all.set(key, pick(all.get(key) ?? value, value));
  return Object.fromEntries(all);
}

/** Keeps the better of each thing, so that nothing is lost, and taking the same progress in twice changes nothing. */
export function merged(own: Progress, other: Progress): Progress {
  const { max } = Math;
  return {
    ...own,
    difficulty: Object.keys(own.records).length ? own.difficulty : other.difficulty,
    bests: join(own.bests, other.bests, (a, b) => (b.score > a.score ? b : a)),
    records: join(own.records, other.records, (a, b) => ({
      played: max(a.played, b.played),
      won: max(a.won, b.won),
      best: max(a.best, b.best),
    })),
    days: join(own.days, other.days, (a, b) => joined([...a, ...b])),
    seances: join(own.seances, other.seances, (a, b) => (b.day > a.day ? b : a)),
    cases: join(own.cases, other.cases, (a, b) => ({
      tries: max(a.tries, b.tries),
      candles: max(a.candles, b.candles),
    })),
  };
}

/** Table codes stay behind, since anyone who has one can watch that table. */
export function toText(progress: Progress): string {
  const bests = Object.entries(progress.bests).map(([game, { score }]) => [game, { score, from: "" }]);
  return JSON.stringify({ ...progress, bests: Object.fromEntries(bests), counted: [] });
}

/** Only letters, digits and `-_`, which no messenger cuts a link at. */
export function toCode(progress: Progress): string {
  const bytes = String.fromCharCode(...new TextEncoder().encode(toText(progress)));
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Reads a file's text, or a link. */
export function read(text: string): Progress | "damaged" | "newer" {
  try {
    const code = /#progress=([\w-]*)/.exec(text)?.[1]?.replaceAll("-", "+").replaceAll("_", "/");
    const value = JSON.parse(code ? atob(code) : text);
    return isProgress(value) ? value : value.format > FORMAT && value.cases ? "newer" : "damaged";
  } catch {
    return "damaged";
  }
}
