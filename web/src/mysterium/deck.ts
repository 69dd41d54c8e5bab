// The kinds of card, and their shapes.
import type { Cards as Deck, Kind } from "../pictures/cards";

export type { Cards as Deck, Kind } from "../pictures/cards";

export const KINDS = ["character", "location", "object"] as const;
export type Sought = (typeof KINDS)[number];

/** Width over height, until a deck's own cards are known. */
const SHAPES: Record<Kind, number> = { vision: 2 / 3, character: 2 / 3, location: 3 / 2, object: 1 };

export const kindAt = (stage: number): Sought => KINDS[stage] ?? "object";

/** The shape that suits a deck's cards of one kind best. Holiday photos are mostly wide, where painted visions are tall. */
export function usualShape(deck: Deck, kind: Kind): number {
  const shapes = Object.values(deck).flatMap((info) => (info?.kind === kind ? [info.width / info.height] : []));
  return shapes.sort((a, b) => a - b)[Math.floor(shapes.length / 2)] ?? SHAPES[kind];
}
