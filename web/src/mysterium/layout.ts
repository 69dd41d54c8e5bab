// Shares a box among piles of cards, so that they come out as large as can be. Lengths are in pixels.

export interface Pile {
  count: number;
  /** Width over height, for each way that one of its items can be drawn. */
  shapes: number[];
  /** How much its size matters, beside the other piles'. */
  weight: number;
  /** What it is worth to show the names: they may cost a card up to this share of its area. */
  naming: number;
  titled: boolean;
}

/** A pile, or two plans that lie beside or above each other. */
export type Plan<P> = P | [Plan<P>, Plan<P>];

export interface Room {
  width: number;
  height: number;
  gap: number;
  /** The size of a caption's letters. */
  em: number;
}

/** From the largest down. `least` is the narrowest card that has room for it, and all lengths are in `em`. */
const CAPTIONS = [
  { style: "large", least: 11, height: 2.2 },
  { style: "line", least: 7.6, height: 1.65 },
  { style: "lines", least: 4.4, height: 2.6 },
] as const;
const TITLE_EMS = 1.6;
const FINGER = 44;
const NARROWEST_TITLE_EMS = 5.5;
/**
 * What is taken from the logarithm of a card's area for each row, for the share of its grid that is empty,
 * for a cut title, and for cards narrower than a finger.
 */
const COSTS = { row: 0.06, gaps: 1.1, cutTitle: 1, narrow: 0.7 };
/** The shares of the room that are tried, at each depth of a plan. Their numbers multiply, so deeper ones are few. */
const SHARES = [27, 13, 5].map((count) =>
  Array.from({ length: count }, (_, step) => 0.15 + (0.7 * step) / (count - 1)),
);

export interface Cell {
  width: number;
  shape: number;
  caption?: (typeof CAPTIONS)[number]["style"];
}

export type Layout<P> = { worth: number } & (
  { pile: P; columns: number; cell: Cell; roomWidth: number } | { across: boolean; parts: [Layout<P>, Layout<P>] }
);

function layPile<P extends Pile>(pile: P, { width, height, gap, em }: Room): Layout<P> {
  let best = { worth: -Infinity, columns: 1, cell: { width: 0, shape: 1 } as Cell };
  for (const shape of pile.shapes) {
    for (let rows = 1; rows <= pile.count; rows++) {
      const columns = Math.ceil(pile.count / rows);
      const rowHeight = (height - (pile.titled ? TITLE_EMS * em : 0) + gap) / rows - gap;
      const widthAbove = (caption: number) => Math.min((width + gap) / columns - gap, (rowHeight - caption) * shape);
      const cost = rows * COSTS.row + (1 - pile.count / (rows * columns)) * COSTS.gaps;
      const consider = (cell: Cell, bonus: number) => {
        const worth =
          Math.log(Math.max(cell.width, 1) ** 2 / shape) + bonus - cost - (cell.width < FINGER ? COSTS.narrow : 0);
        if (worth > best.worth)
          best = { worth, columns, cell: { ...cell, width: Math.max(0, Math.floor(cell.width)) } };
      };
      consider({ width: widthAbove(0), shape }, 0);
      const caption = pile.naming && CAPTIONS.find((each) => widthAbove(each.height * em) >= each.least * em);
      if (caption) {
        const cell = { width: widthAbove(caption.height * em), shape, caption: caption.style };
        consider(cell, -Math.log(1 - pile.naming));
      }
    }
  }
  const isCut = pile.titled && width < NARROWEST_TITLE_EMS * em;
  const side = Math.exp((best.worth - (isCut ? COSTS.cutTitle : 0)) / 2);
  return { ...best, worth: -pile.weight / side, pile, roomWidth: width };
}

/**
 * Tries each way to divide the room. A pile costs its weight over its cards' size, so none is starved for another.
 * A `steady` plan is divided along the room's longer side, so that its two parts keep their places from move to move.
 */
export function layOut<P extends Pile>(plan: Plan<P>, room: Room, steady = false, depth = 0): Layout<P> {
  if (!Array.isArray(plan)) return layPile(plan, room);
  const divisions = (steady ? [room.width > 1.2 * room.height] : [false, true]).flatMap((across) =>
    (SHARES[depth] ?? [0.5]).map((share) => {
      const side = across ? "width" : "height";
      const part = (each: Plan<P>, size: number) =>
        layOut(each, { ...room, [side]: (room[side] - 2 * room.gap) * size }, false, depth + 1);
      const parts: [Layout<P>, Layout<P>] = [part(plan[0], share), part(plan[1], 1 - share)];
      return { worth: parts[0].worth + parts[1].worth, across, parts };
    }),
  );
  return divisions.reduce((best, each) => (each.worth > best.worth ? each : best));
}
