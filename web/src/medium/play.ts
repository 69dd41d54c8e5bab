// What the screens read off a view.
import type { GameProps } from "../shell/game";
import type { Attempt, Options, Pair, PlayAction, PlayView, Turn } from "./protocol";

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

export function outcome(turn: Turn): "meld" | "silence" | "miss" {
  const last = turn.attempts.at(-1);
  if (last && melded(turn, last)) return "meld";
  return last?.said.slice(0, 2).some(({ word }) => word === null) ? "silence" : "miss";
}

/** The turn that holds the latest reveal. */
export const lastRevealed = (play: PlayView) => (play.turn.attempts.length ? play.turn : play.last);

export function speakers({ pair, linker, attempts }: Turn): number[] {
  return linker === null || attempts.length ? pair : [...pair, linker];
}

/** The two words that an attempt was to find a word between. */
export function cuesOf(turn: Turn, attempt: number): string[] {
  const said = turn.attempts[attempt - 1]?.said.slice(0, 2).map(({ word }) => word ?? "");
  return said?.every(Boolean) ? said : turn.cards;
}

export function wordOf(attempt: Attempt | undefined, seat: number): string {
  return attempt?.said.find((said) => said.seat === seat)?.word ?? "";
}

/** The pile that this turn has so far won a pair a token from, by a meld (M8) or a Psychic Link (M22). */
function pileWon(turn: Turn, { seats }: Pair): number | null {
  const { pair, linker, attempts } = turn;
  if (outcome(turn) === "meld" && pair.every((seat) => seats.includes(seat))) return attempts.length - 1;
  return linker !== null && seats.includes(linker) && attempts[0]?.matched.includes(linker) ? 0 : null;
}

/** The pairs, with this turn's tokens on show, which the server hands over only when the turn ends. */
export function standings({ pairs, phase, turn }: PlayView): Pair[] {
  if (phase === "over") return pairs;
  return pairs.map((pair) => {
    const pile = pileWon(turn, pair);
    return { ...pair, tokens: pair.tokens.map((count, each) => (each === pile ? count + 1 : count)) };
  });
}

/** The least and the most that a pair can have, while its tokens are face down. */
export function pointsRange(play: PlayView, { seats, tokens }: Pair): { least: number; most: number } {
  const unused = [...play.links, ...play.clears].filter((seat) => seats.includes(seat)).length;
  const least = tokens.reduce((sum, count, attempt) => sum + count * leastPoints(attempt), ESP_POINTS * unused);
  return { least, most: tokens.reduce((sum, count) => sum + count, least) };
}

/** Whether play stands still only for those who might appeal or use an ESP card (M24). */
export function isHeld({ view }: PublicProps): boolean {
  const { play } = view;
  if (play.phase === "cards") return play.holding.includes(play.turn.pair[1]);
  if (play.phase !== "think") return play.phase === "result" && play.holding.length > 0;
  const done = (seat: number) => play.committed.includes(seat) || play.passed.includes(seat);
  const cutShort = speakers(play.turn).length - play.passed.length < 2;
  return play.holding.length > 0 && (cutShort || speakers(play.turn).every(done));
}
