// The game in progress, for any part of a screen.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { lookUp, t } from "../kit";
import { cueText } from "../text";
import type { GameProps } from "../shell/game";
import type { ChatLine } from "../shell/protocol";
import type { Options, PlayAction, PlayView, Psychic, Reason } from "./protocol";

export type Props = GameProps<PlayView, PlayAction, Options>;

export interface Seance extends Props {
  play: PlayView;
  /** The name in each seat. */
  names: string[];
  /** What has been said in the chat during this hour. */
  talk: ChatLine[];
  /** The cards that the ghost has picked from its hand, in that order. */
  picked: string[];
  setPicked: (cards: string[]) => void;
}

export const SeanceContext = createContext<Seance | null>(null);

export function useSeance(): Seance {
  const seance = useContext(SeanceContext);
  if (!seance) throw new Error("useSeance needs a game around it");
  return seance;
}

export const HOURS = ["I", "II", "III", "IV", "V", "VI", "VII"];
export const roman = (hour: number) => HOURS[hour - 1] ?? "";

export const isOver = (play: PlayView) => play.phase === "won" || play.phase === "lost";
export const isGhost = (play: PlayView) => play.seat === play.ghost;
/** Whether pawns and tokens can be moved. */
export const isOpen = (play: PlayView) => play.phase === "visions" || play.phase === "guesses";
export const isSeeking = (psychic: Psychic) => psychic.found.length < 3;

/** A psychic with its index, which actions name it by. */
export type Sitter = Psychic & { index: number };

export const sitters = ({ psychics }: { psychics: Psychic[] }): Sitter[] =>
  psychics.map((psychic, index) => ({ ...psychic, index }));

export const ownSitters = (play: PlayView) => sitters(play).filter((psychic) => psychic.seat === play.seat);

/** 1 or 2 where each player has two psychics, and otherwise 0. */
export function twin(psychics: Psychic[], index: number): number {
  return psychics[0]?.seat === psychics[1]?.seat ? (index % 2) + 1 : 0;
}

export function psychicName(psychics: Psychic[], names: string[], index: number): string {
  const name = names[psychics[index]?.seat ?? -1] ?? "";
  const number = twin(psychics, index);
  return number ? t("mysterium.twin", { name, number }) : name;
}

/** A psychic goes by a likeness, where the ghost meant it. */
export function reasonText({ code, cues: seen }: Reason, wording: "likeness" | "meant" = "likeness"): string {
  const cues = seen.map(cueText);
  const plain = t(`mysterium.reason.${cues.length ? wording : "hunch"}`, { cues });
  return code === "likeness" ? plain : (lookUp(`mysterium.reason.${code}`, { cues }) ?? plain);
}
