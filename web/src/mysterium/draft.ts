// What a player has chosen but not yet sent. It outlasts a reload, and ends with the hour.
import { useEffect } from "preact/hooks";
import { load, useStored } from "../kit";
import type { Props } from "./seance";

export interface Draft {
  /** Whose vision is on the screen. */
  psychic: number | null;
  /** The ghost's cards. In the finale they stand by kind, and one that is put back leaves a gap. */
  picks: (string | null)[];
  /** The ghost's notes, by psychic or for the finale. */
  notes: Record<string, string>;
  group: number | null;
}

type Stored = (Draft & { moment: string }) | null;

const BLANK: Draft = { psychic: null, picks: [], notes: {}, group: null };

export function useDraft({ code, match, play }: Props["view"]): [Draft, (change: Partial<Draft>) => void] {
  const key = `mysterium.draft:${code}:${play.seat}`;
  const moment = `${match} ${play.finale ? "finale" : play.hour}`;
  const [stored, store] = useStored<Stored>(key, null);
  const current = (kept: Stored) => (kept?.moment === moment ? kept : BLANK);
  const redraft = (change: Partial<Draft>) => store({ ...current(load<Stored>(key, null)), ...change, moment });

  // A card that has left the hand must not come back picked, when the discards are shuffled.
  const draft = current(stored);
  const picks = draft.picks.map((card) => (card && play.hand.includes(card) ? card : null));
  const isOutdated = picks.some((card, place) => card !== draft.picks[place]);
  useEffect(() => {
    if (play.ending) store(null);
    else if (isOutdated) redraft({ picks });
  }, [isOutdated, play.ending]);
  return [{ ...draft, picks }, redraft];
}

export const picked = ({ picks }: Draft): string[] => picks.flatMap((card) => card ?? []);

/** A card fills the first gap, or with `most` picked already replaces the last. Picked again, it is put back. */
export function toggled({ picks }: Draft, card: string, most = Infinity): Draft["picks"] {
  if (picks.includes(card)) return picks.map((each) => (each === card ? null : each));
  const place = Math.min([...picks, null].indexOf(null), most - 1);
  return [...picks.slice(0, place), card, ...picks.slice(place + 1)];
}
