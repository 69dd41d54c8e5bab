// The pictures of a table's cards.
import { useEffect, useState } from "preact/hooks";
import { api, useTable } from "../kit";

export const KINDS = ["character", "location", "object"] as const;
export type Sought = (typeof KINDS)[number];
export type Kind = Sought | "vision";

/** Width over height of the place that a card lies in. People's own pictures are fitted into it. */
export const SHAPES: Record<Kind, number> = { vision: 2 / 3, character: 2 / 3, location: 3 / 2, object: 1 };

export const kindAt = (stage: number): Sought => KINDS[stage] ?? "object";

export interface CardInfo {
  kind: Kind;
  description: string;
  small: string;
  large: string;
  width: number;
  height: number;
}

export type Deck = Record<string, CardInfo | undefined>;

const RETRY_MS = 2000;
let latest: { key: string; deck: Deck } | undefined;

/** Empty until it has loaded. `version` tells one deck of a table from the next. */
export function useDeck(code: string, version: string): Deck {
  const key = `${code}/${version}`;
  const { token } = useTable();
  const [, redraw] = useState({});
  useEffect(() => {
    let wanted = true;
    async function fetchDeck() {
      if (!wanted) return;
      try {
        const deck = latest?.key === key ? latest.deck : await api<Deck>(`api/tables/${code}/cards`, { token });
        if (!wanted) return;
        latest = { key, deck };
        redraw({});
      } catch {
        setTimeout(fetchDeck, RETRY_MS);
      }
    }
    void fetchDeck();
    return () => {
      wanted = false;
    };
  }, [key]);
  return latest?.key === key ? latest.deck : {};
}

/** The shape that suits a deck's cards of one kind best. Holiday photos are mostly wide, where painted visions are tall. */
export function usualShape(deck: Deck, kind: Kind): number {
  const shapes = Object.values(deck).flatMap((info) => (info?.kind === kind ? [info.width / info.height] : []));
  return shapes.sort((a, b) => a - b)[Math.floor(shapes.length / 2)] ?? SHAPES[kind];
}
