// The server reads every list, so that the page and `parlour words check` always agree.
import { useEffect, useState } from "preact/hooks";
import { api, ApiError, lookUp, useTable } from "../kit";

export interface Dropped {
  entry: string;
  line: number;
  reason: "duplicate" | "too_long" | "no_word" | "heading" | "other_column" | "damaged";
  kept: string | null;
}

export interface Reading {
  words: string[];
  dropped: Dropped[];
  /** The share of the words that bots know. */
  readable: number;
}

const MAX_BYTES = 200_000;
const TYPING_PAUSE = 350;

export const botsAreLost = (readable: number) => readable < 0.5;

export function explain(error: unknown): string {
  if (!(error instanceof ApiError)) throw error;
  return lookUp(`words.error.${error.code}`) ?? error.message;
}

/** Throws `ApiError`. */
export async function read(code: string, token: string | null, list: Blob): Promise<Reading> {
  if (list.size > MAX_BYTES) throw new ApiError(413, { code: "too_big" });
  return api<Reading>(`api/tables/${code}/words`, { token, body: list });
}

/** What the text makes, as of the last pause in typing. */
export function useReading(text: string): { reading?: Reading; error?: string } {
  const { view, token } = useTable();
  const [result, setResult] = useState({});
  useEffect(() => {
    if (!text.trim()) return setResult({});
    let current = true;
    const timer = setTimeout(async () => {
      const next = await read(view.code, token, new Blob([text])).then(
        (reading) => ({ reading }),
        (error) => ({ error: explain(error) }),
      );
      if (current) setResult(next);
    }, TYPING_PAUSE);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [text, view.code, token]);
  return result;
}
