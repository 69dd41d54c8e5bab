// The game in progress, for any part of a screen.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../kit";
import type { GameProps } from "../shell/game";
import type { ChatLine } from "../shell/protocol";
import type { Draft } from "./draft";
import type { Options, PlayAction, PlayView, Psychic } from "./protocol";

export type Props = GameProps<PlayView, PlayAction, Options>;

export interface Seance extends Props {
  play: PlayView;
  /** The name in each seat. */
  names: string[];
  /** What has been said in the chat during this hour. */
  talk: ChatLine[];
  draft: Draft;
  redraft: (change: Partial<Draft>) => void;
}

export const SeanceContext = createContext<Seance | null>(null);

export function useSeance(): Seance {
  const seance = useContext(SeanceContext);
  if (!seance) throw new Error("useSeance needs a game around it");
  return seance;
}

/** The moves of one type that this seat has sent and the server has not yet answered, the newest first. */
export function underWay<Type extends PlayAction["type"]>({ pending }: Props, type: Type) {
  return pending.filter((action) => action.type === type).reverse() as unknown as Extract<PlayAction, { type: Type }>[];
}

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];
export const roman = (hour: number) => NUMERALS[hour - 1] ?? String(hour);

export const isGhost = (play: PlayView) => play.seat === play.ghost;
export const isSeeking = (psychic: Psychic) => psychic.found.length < 3;

/** A psychic with its index, which actions name it by. */
export type IndexedPsychic = Psychic & { index: number };

export const psychicsOf = ({ psychics }: { psychics: Psychic[] }): IndexedPsychic[] =>
  psychics.map((psychic, index) => ({ ...psychic, index }));

export const ownPsychics = (play: PlayView) => psychicsOf(play).filter((psychic) => psychic.seat === play.seat);

/** This seat's psychics that could guess, and have not yet. */
export const yetToGuess = (play: PlayView) =>
  psychicsOf(play).filter(({ index, pawn }) => play.may.place_pawn.includes(index) && !pawn);

/** 1 or 2 where each player has two psychics, and otherwise 0. */
export function twin(psychics: Psychic[], index: number): number {
  return psychics[0]?.seat === psychics[1]?.seat ? (index % 2) + 1 : 0;
}

export function psychicName(psychics: Psychic[], names: string[], index: number): string {
  const name = names[psychics[index]?.seat ?? -1] ?? "";
  const number = twin(psychics, index);
  return number ? t("mysterium.twin", { name, number }) : name;
}
