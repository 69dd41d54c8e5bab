// What a game's screens are to the shell.
import type { ComponentType } from "preact";
import type { Keepsake } from "./ending/keepsake";
import type { Hurry, MemberView, Point, React, Refused, TableAction, View } from "./protocol";

export interface Pending {
  type: string;
  [field: string]: unknown;
}

export interface GameProps<Play = unknown, Action = never, Options = unknown> {
  view: Omit<View, "play" | "options"> & { play: Play; options: Options };
  /** Who is in each seat of the game. */
  players: MemberView[];
  /**
   * Resolves to whether it was accepted. The shell resends it and drops a double tap. It also shows a refusal, unless
   * `onRefused` takes that.
   */
  send: (action: Action | TableAction, onRefused?: (refusal: Refused) => void) => Promise<boolean>;
  /** What this seat has sent and the server has not yet answered, even before a reload. Draw it as under way. */
  pending: readonly Pending[];
  signal: (gesture: React | Point | Hurry) => void;
}

export interface RecapProps<Recap> {
  recap: Recap;
  /** The name in each seat at the end. */
  names: string[];
  /** Who was in that seat in that turn or hour, counted from 0. */
  nameAt: (seat: number, turn: number) => string;
}

export interface GameScreens<Play, Action, Options, Recap> {
  /** The lobby's options, to change for the host and to read for the others. */
  Options: ComponentType<GameProps<null, never, Options>>;
  /** A player's or a latecomer's screen, to the result. At the end the shell adds rematch, tally and recap. */
  Table: ComponentType<GameProps<Play, Action, Options>>;
  /** The public table, seen from three metres. */
  Tv: ComponentType<GameProps<Play, never, Options>>;
  Recap: ComponentType<RecapProps<Recap>>;
  /** The recap again, as what goes into the pictures that people share. */
  keepsake: (told: RecapProps<Recap>) => Keepsake;
  Rules: ComponentType;
  /** What to do now, or whom the table waits for. The shell shows it and announces it. */
  prompt: (props: GameProps<Play, Action, Options>) => string;
  /** What this seat scored in a finished game, for the personal best. Higher is better. */
  score: (props: GameProps<Play, Action, Options>) => number | null;
}
