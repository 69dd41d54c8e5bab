// What one person has done alone with bots. It lives in this browser, and docs/alone.md describes its format.
import { load, save, useStored } from "../kit";

export const FORMAT = 1;
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

type By<Value> = Record<string, Value>;

/** The first and the last of some days in a row. Days are counted from 1970. */
export type Run = [number, number];

export interface Seance {
  day: number;
  marks: number[];
  /** Points in Medium, and in Mysterium the hours that a win took. */
  score: number;
}

export interface Progress {
  format: typeof FORMAT;
  /** Where "Play now" starts. */
  difficulty: Difficulty;
  /** By game, with the table and match that each comes from. */
  bests: By<{ score: number; from: string }>;
  /** By game and level, such as `mysterium.ghost.hard`. */
  records: By<{ played: number; won: number; best: number }>;
  /** By game: the days whose séance was played to its end, in order. */
  days: By<Run[]>;
  /** By game: the latest of those. */
  seances: By<Seance>;
  /** By a case's number. */
  cases: By<{ tries: number; candles: number }>;
  /** The latest matches that went into all this, so that none counts twice. */
  counted: string[];
}

const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;
const isText = (value: unknown) => typeof value === "string";
const listOf = (value: unknown, fits: (item: unknown) => boolean) => Array.isArray(value) && value.every(fits);
const each = <Value>(values: By<Value>, fits: (value: Value) => boolean) => Object.values(values).every(fits);

/** Whether something from storage, a file or a link is whole progress in today's format. */
export function isProgress(value: unknown): value is Progress {
  try {
    const { format, difficulty, bests, records, days, seances, cases, counted } = value as Progress;
    return (
      format === FORMAT &&
      DIFFICULTIES.includes(difficulty) &&
      each(bests, ({ score, from }) => isCount(score) && isText(from)) &&
      each(records, ({ played, won, best }) => [played, won, best].every(isCount)) &&
      each(days, (runs) => runs.every(([first, last]) => isDay(first) && isDay(last) && first <= last)) &&
      each(seances, ({ day, marks, score }) => isDay(day) && listOf(marks, isCount) && isCount(score)) &&
      each(cases, ({ tries, candles }) => isCount(tries) && tries <= 1e6 && [0, 1, 2, 3].includes(candles)) &&
      listOf(counted, isText)
    );
  } catch {
    return false;
  }
}

/** Before there was progress, a browser kept only each game's best, under a key of its own. */
function fromBests(): Progress {
  const bests: Progress["bests"] = {};
  for (const game of ["medium", "mysterium"]) {
    const best = load<Progress["bests"][string] | null>(`best.${game}`, null);
    if (best && isCount(best.score) && isText(best.from)) bests[game] = best;
  }
  return { format: FORMAT, difficulty: "easy", bests, records: {}, days: {}, seances: {}, cases: {}, counted: [] };
}

export function loadProgress(): Progress {
  const stored = load<unknown>("progress", null);
  return isProgress(stored) ? stored : fromBests();
}

export function useProgress(): Progress {
  useStored("progress", null);
  return loadProgress();
}

/** `change` is given a copy to alter. What this page can't read, such as a later format, is set aside and not lost. */
export function changeProgress(change: (progress: Progress) => void): void {
  const stored = load<unknown>("progress", null);
  if (stored !== null && !isProgress(stored)) save("progress.unread", stored);
  const progress: Progress = JSON.parse(JSON.stringify(loadProgress()));
  change(progress);
  save("progress", progress);
}

const DAY_MS = 86_400_000;

export const dayOf = (date: string) => Date.parse(date) / DAY_MS;
export const dateOf = (day: number) => new Date(day * DAY_MS);
const isDay = (day: number) => Number.isInteger(day) && !isNaN(dateOf(day).getTime());

/** By this device's own calendar, so that the puzzle changes at the player's midnight. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** The days in a row up to `day`. A day that is still to be played does not break them. */
export function streak(runs: Run[] = [], day = today()): number {
  const run = runs.find(([first, last]) => first <= day && day <= last + 1);
  return run ? Math.min(run[1], day) - run[0] + 1 : 0;
}

export function hasPlayed(runs: Run[] = [], day = today()): boolean {
  return runs.some(([first, last]) => first <= day && day <= last);
}

export const CASES = 12;

/** The first case that is not solved yet, or 13 after the last. */
export function nextCase({ cases }: Progress): number {
  let number = 1;
  while (number <= CASES && cases[number]?.candles) number++;
  return number;
}
