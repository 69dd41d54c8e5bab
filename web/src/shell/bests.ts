// Personal bests, from games alone with bots.
import { useEffect } from "preact/hooks";
import { useStored } from "../kit";
import type { TableProps } from "./session";

export interface Best {
  score: number;
  /** The table and match that it comes from. */
  from: string;
}

export function useBest(game: string): Best | null {
  return useStored<Best | null>(`best.${game}`, null)[0];
}

/** Records a finished game's score if it is the best yet. `null` when other people played. */
export function useNewBest({ view, players }: TableProps, score: number | null) {
  const [best, setBest] = useStored<Best | null>(`best.${view.game}`, null);
  const from = `${view.code}.${view.match}`;
  const isAlone = players.every(({ id, bot, stand_in }) => (id === view.you ? !stand_in : bot));
  const counts = score !== null && view.seat !== null && isAlone;
  useEffect(() => {
    if (counts && (!best || score > best.score)) setBest({ score, from });
  }, [counts, from]);
  return counts && best ? { score: best.score, isNew: best.from === from } : null;
}
