// What the screens read off a view.
import type { GameProps } from "../shell/game";
import type { Attempt, Options, PlayAction, PlayView, Score, Turn } from "./protocol";

export type TableProps = GameProps<PlayView, PlayAction, Options>;
/** All that the public parts of the table need, and so what a TV has too. */
export type PublicProps = Pick<TableProps, "view" | "players">;

export const ATTEMPTS = [0, 1, 2] as const;
export const BALLS = 3;
export const LONGEST_WORD = 60;
export const ESP_POINTS = 2;

/** A token from the pile of this attempt, counted from 0, is worth this or one more (M2). */
export const leastPoints = (attempt: number) => 5 - 2 * attempt;

export const nameOf = ({ players }: PublicProps, seat: number) => players[seat]?.name ?? "";

export const melded = (turn: Turn, attempt: Attempt) => turn.pair.every((seat) => attempt.matched.includes(seat));

export const lastAttempt = (turn: Turn | null): Attempt | undefined => turn?.attempts[turn.attempts.length - 1];

/** The turn that holds the latest reveal. */
export const lastRevealed = (play: PlayView) => (play.turn.attempts.length ? play.turn : play.last);

/** The two words that an attempt was to find a word between. */
export function cuesOf(turn: Turn, attempt: number): string[] {
  const said = turn.attempts[attempt - 1]?.said.slice(0, 2).map(({ word }) => word ?? "");
  return said?.every(Boolean) ? said : turn.cards;
}

export function wordOf(attempt: Attempt | undefined, seat: number): string {
  return attempt?.said.find((said) => said.seat === seat)?.word ?? "";
}

export const earned = ({ total, claimed }: Score) => total - claimed;

/** The better of this player's pairs, by what counts toward a best score. */
export function bestOwnScore({ scores, seat }: PlayView): Score | undefined {
  return scores.filter(({ seats }) => seats.some((each) => each === seat)).sort((a, b) => earned(b) - earned(a))[0];
}
