// The page's one cache of a table's packs and cards.
import { useEffect, useState } from "preact/hooks";
import { api, useTable } from "../kit";

export const CARD_KINDS = ["vision", "character", "location", "object"] as const;
export type Kind = (typeof CARD_KINDS)[number];

export interface CardInfo {
  kind: Kind;
  /** In English, or from an own picture's file name. It can be empty. */
  description: string;
  small: string;
  large: string;
  width: number;
  height: number;
  /** Then its id is the key of its translations. */
  built_in: boolean;
}

export type Cards = Record<string, CardInfo | undefined>;

export interface ListedPack {
  id: string;
  name: string;
  counts: Record<string, number>;
  /** For `use_deck`. A built-in pack has none. */
  key: string | null;
  language: string | null;
}

const RETRY_MS = 2000;
const NO_CARDS: Cards = {};
const NO_PACKS: ListedPack[] = [];
const cache = new Map<string, { version: string; answer?: Promise<unknown>; data?: unknown }>();

/** One request serves every screen. What was known stays until its next version has arrived. */
function useListing<T>(what: string, ...changesWith: unknown[]): T | undefined {
  const { view, token } = useTable();
  const path = `api/tables/${view.code}/${what}`;
  const name = `${path} ${view.game}`;
  const version = JSON.stringify([token, ...changesWith]);
  const [, redraw] = useState({});
  useEffect(() => {
    let wanted = true;
    async function refresh() {
      if (!wanted) return;
      const known = cache.get(name);
      const entry = known?.version === version ? known : { version, data: known?.data, answer: undefined };
      cache.set(name, entry);
      try {
        entry.data = await (entry.answer ??= api(path, { token }));
        redraw({});
      } catch {
        entry.answer = undefined;
        setTimeout(refresh, RETRY_MS);
      }
    }
    void refresh();
    return () => {
      wanted = false;
    };
  }, [name, version]);
  return cache.get(name)?.data as T | undefined;
}

/** The pictures of the table's game, or in the lobby those of its deck. Empty until they have loaded. */
export function useCards(): Cards {
  const { deck, match, phase } = useTable().view;
  return useListing<Cards>("cards", deck?.id, deck && phase !== "lobby" && match) ?? NO_CARDS;
}

/** The packs that the server offers this table, such as Medium's sets. */
export function usePacks(): ListedPack[] {
  const { options } = useTable().view;
  return useListing<ListedPack[]>("packs", (options as { language?: string }).language) ?? NO_PACKS;
}
