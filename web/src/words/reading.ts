// The server reads every list, so that the page and `parlour words check` always agree.
import { useEffect, useState } from "preact/hooks";
import { api, ApiError, lookUp, useTable } from "../kit";
import type { List } from "./saving";

type Reason = "duplicate" | "too_long" | "no_word" | "comment" | "heading" | "language" | "other_column" | "damaged";

/** An entry that was dropped, with its `reason`, or changed into a `card`. */
export interface Note {
  entry: string;
  line: number;
  reason?: Reason;
  /** The earlier entry that a duplicate repeats. */
  kept?: string | null;
  card?: string;
}

export interface Reading {
  /** Empty while a column has to be chosen. */
  words: string[];
  dropped: Note[];
  changed: Note[];
  columns: { name: string; examples: string[] }[];
  column: string | null;
  language: string;
  /** Each code, with what its speakers call it. */
  languages: Record<string, string>;
  /** The share of the words that bots know. */
  readable: number;
  /** A workbook's cells. */
  text: string | null;
}

const MAX_BYTES = 2_000_000;
const MAX_LENGTH = 60;
const TYPING_PAUSE = 350;

export const botsAreLost = (readable: number) => readable < 0.5;

/** No card is longer than the limit, or differs from another only in case. */
export const mayKeep = ({ entry, kept }: Note) =>
  [...entry].length <= MAX_LENGTH && entry.toLowerCase() !== kept?.toLowerCase();

/** The list's cards, with the entries that the host chose to keep as typed. */
export function cardsOf({ words, dropped, changed }: Reading, keep: string[] = []): string[] {
  const keeping = new Set(keep);
  const kept = (notes: Note[]) => notes.filter((note) => keeping.has(note.entry) && mayKeep(note));
  const typed = new Map(kept(changed).map(({ card, entry }) => [card, entry]));
  return [...new Set([...kept(dropped).map(({ entry }) => entry), ...words.map((word) => typed.get(word) ?? word)])];
}

export function explain(error: unknown): string {
  if (!(error instanceof ApiError)) throw error;
  return lookUp(`words.error.${error.code}`) ?? error.message;
}

/** A function that reads a file, or a list with its choices. It throws `ApiError`. */
export function useRead(): (list: Blob | List) => Promise<Reading> {
  const { view, token } = useTable();
  return async function read(list): Promise<Reading> {
    const body = list instanceof Blob ? list : new Blob([list.text]);
    if (body.size > MAX_BYTES) throw new ApiError(413, { code: "too_big" });
    const query = new URLSearchParams();
    if (!(list instanceof Blob))
      for (const key of ["column", "language"] as const) if (list[key]) query.set(key, list[key]);
    return api<Reading>(`api/tables/${view.code}/words?${query}`, { token, body }).catch((error: unknown) => {
      // The heading that was chosen has been typed over, so the question is open again.
      if (error instanceof ApiError && error.code === "no_column")
        return read({ ...(list as List), column: undefined });
      throw error;
    });
  };
}

/** What the list makes, as of the last pause in typing. */
export function useReading(list: List): { reading?: Reading; error?: string } {
  const read = useRead();
  const [result, setResult] = useState({});
  useEffect(() => {
    if (!list.text.trim()) return setResult({});
    let current = true;
    const timer = setTimeout(async () => {
      const next = await read(list).then(
        (reading) => ({ reading }),
        (error) => ({ error: explain(error) }),
      );
      if (current) setResult(next);
    }, TYPING_PAUSE);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [list.text, list.column, list.language]);
  return result;
}
