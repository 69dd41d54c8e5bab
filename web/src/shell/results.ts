// Finished games go into a person's progress, if they played alone with bots.
import { useEffect } from "preact/hooks";
import { GAMES } from "./games";
import { changeProgress, DIFFICULTIES, loadProgress, useProgress, type Progress } from "./progress";
import type { TableProps } from "./session";

const MOST_COUNTED = 100;

export function isAlone({ view, players }: TableProps): boolean {
  return view.seat !== null && players.every(({ id, bot, stand_in }) => (id === view.you ? !stand_in : bot));
}

const matchOf = ({ view }: TableProps) => `${view.code}.${view.match}`;

/** Notes a finished game once, however often its ending is shown. */
export function useCounted(table: TableProps, note: (progress: Progress) => void): void {
  const [counts, match] = [isAlone(table), matchOf(table)];
  useEffect(() => {
    if (!counts || loadProgress().counted.includes(match)) return;
    changeProgress((progress) => {
      progress.counted = [...progress.counted, match].slice(-MOST_COUNTED);
      note(progress);
    });
  }, [counts, match]);
}

/** Notes an ordinary game, whose score is `null` if it was lost. Gives the best yet, unless other people played. */
export function useResult(table: TableProps, score: number | null) {
  const { view } = table;
  const from = matchOf(table);
  useCounted(table, (progress) => {
    const level = `${view.game}.${GAMES.get(view.game)?.levelOf(view)}`;
    const { played = 0, won = 0, best = 0 } = progress.records[level] ?? {};
    progress.records[level] = {
      played: played + 1,
      won: won + Number(score !== null),
      best: Math.max(best, score ?? 0),
    };
    if (score !== null && score > (progress.bests[view.game]?.score ?? -1)) progress.bests[view.game] = { score, from };
  });
  const best = useProgress().bests[view.game];
  return score !== null && isAlone(table) && best ? { score: best.score, isNew: best.from === from } : null;
}

const difficultyOf = ({ view }: TableProps) => DIFFICULTIES.find((each) => each === view.options.difficulty);

/** "Play now" starts at the difficulty that was last dealt to this person alone. */
export function useRememberedDifficulty(table: TableProps): void {
  const difficulty = table.view.phase === "playing" && !table.view.mode && isAlone(table) && difficultyOf(table);
  useEffect(() => {
    if (difficulty) changeProgress((progress) => (progress.difficulty = difficulty));
  }, [difficulty]);
}

/** The difficulty to offer after a win alone, if there is a higher one. */
export function nextDifficulty(table: TableProps, score: number | null) {
  const played = difficultyOf(table);
  return played && score !== null && isAlone(table) ? DIFFICULTIES[DIFFICULTIES.indexOf(played) + 1] : undefined;
}
