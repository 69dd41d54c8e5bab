// A character, a location and an object together: as a suspect's group, or each beside the vision that meant it.
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Emblem, t } from "../kit";
import { cardText } from "../pictures/names";
import { Card, Place, Slot } from "./Card";
import { KINDS, type Sought } from "./deck";
import { Glyph } from "./pieces";
import type { Vote } from "./protocol";
import { type Cards, CellContext, useShape } from "./Spread";

type ViewerOf = (card: string) => ComponentChildren;

/** A group goes by its character's name, or by its number where that has none. */
export function groupName(groups: string[][], group: number): string {
  return cardText(groups[group]?.[0] ?? "").label ?? t("mysterium.group", { number: group + 1 });
}

/** The ways that three cards make one block: in a row, under the location, or beside the character. */
function useBlocks() {
  const shapeOf = useShape();
  const [who = 1, where = 1, what = 1] = KINDS.map((kind) => shapeOf(kind));
  const stacked = 1 / where + 1 / what;
  return [
    { shape: who + where + what, grid: `"character location object" / ${who}fr ${where}fr ${what}fr` },
    { shape: 1 / (1 / where + 1 / (who + what)), grid: `"location location" "character object" / ${who}fr ${what}fr` },
    { shape: who + 1 / stacked, grid: `"character location" "character object" / ${who * stacked}fr 1fr` },
  ] as const;
}

export const useTrioShapes = () => useBlocks().map(({ shape }) => shape);

interface TrioProps {
  cards: readonly string[];
  name?: string;
  viewer?: ViewerOf;
  class?: string;
  children?: ComponentChildren;
}

/** Three cards as one block: in the shape that its pile has chosen, and otherwise in a row. */
export function Trio({ cards, name, viewer, class: extra = "", children }: TrioProps) {
  const [shapeOf, blocks, cell] = [useShape(), useBlocks(), useContext(CellContext)];
  const { shape, grid } = blocks.find((block) => block.shape === cell.shape) ?? blocks[0];
  return (
    <Place shape={shape} name={name} class={`mys-trio ${extra}`}>
      <div class="mys-picture">
        <div class="mys-three" style={{ gridTemplate: grid }}>
          {cards.map((card, stage) => {
            const kind = KINDS[stage] ?? "object";
            const place = (cell.place ?? 0) + stage;
            return (
              <CellContext.Provider key={card} value={{ width: (cell.width ?? 0) / 2, shape: shapeOf(kind), place }}>
                <Card card={card} kind={kind} viewer={viewer?.(card)} />
              </CellContext.Provider>
            );
          })}
        </div>
        {children}
      </div>
    </Place>
  );
}

interface GroupsOptions {
  groups: string[][];
  names: string[];
  votes?: Vote[];
  /** The groups that stand out, and those that are out of the running. */
  lit?: (number | null)[];
  dimmed?: number[];
  viewer?: ViewerOf;
  /** What else lies on a group. */
  extra?: (group: number) => ComponentChildren;
}

/** The finale's groups as a pile, each with its number and the votes for it. */
export function useGroups({ groups, names, votes = [], lit = [], dimmed = [], viewer, extra }: GroupsOptions): Cards {
  const items = groups.map((cards, group) => (
    <Trio
      key={group}
      cards={cards}
      name={groupName(groups, group)}
      viewer={viewer}
      class={`mys-group ${lit.includes(group) ? "mys-chosen" : ""} ${dimmed.includes(group) ? "mys-dimmed" : ""}`}
    >
      <b class="mys-group-number" role="img" aria-label={t("mysterium.group", { number: group + 1 })}>
        {group + 1}
      </b>
      <span class="mys-backers">
        {votes
          .filter((vote) => vote.group === group)
          .map(({ seat }) => (
            <Emblem key={seat} seat={seat} label={t("mysterium.vote_of", { name: names[seat] ?? "" })} />
          ))}
      </span>
      {extra?.(group)}
    </Trio>
  ));
  return { items, of: useTrioShapes(), naming: 0.5, weight: 2, class: "mys-groups" };
}

/** A group as a pile of three, each card joined to the vision that stands for it, or to a place for one. */
export function usePairs(group: string[], clues: (string | null)[], viewer?: ViewerOf): Cards {
  const shapeOf = useShape();
  const vision = shapeOf("vision", clues);
  const widest = Math.max(...KINDS.map((kind, stage) => shapeOf(kind, [group[stage]])));
  const items = KINDS.map((kind, stage) => (
    <Pair key={kind} kind={kind} meant={group[stage] ?? ""} clue={clues[stage]} vision={vision} viewer={viewer} />
  ));
  return { items, of: [1 / (1 + 1 / vision), vision + widest], class: "mys-pairs" };
}

function Pair(props: { kind: Sought; meant: string; clue?: string | null; vision: number; viewer?: ViewerOf }) {
  const { kind, meant, clue, vision, viewer } = props;
  const { width = 0, shape = 1 } = useContext(CellContext);
  const own = useShape()(kind, [meant]);
  const across = shape > 1;
  // A share of the room is left for the thread between the two.
  const side = 0.95 * (across ? width / shape : width);
  const sized = (cardShape: number, cardWidth: number, card: ComponentChildren) => (
    <CellContext.Provider value={{ width: cardWidth, shape: cardShape }}>
      <div style={{ width: `${cardWidth}px` }}>{card}</div>
    </CellContext.Provider>
  );
  return (
    <Place shape={shape}>
      <div class={`mys-pair ${across ? "" : "mys-pair-down"}`}>
        {sized(
          vision,
          across ? side * vision : side,
          clue ? (
            <Card key={clue} card={clue} kind="vision" viewer={viewer?.(clue)} />
          ) : (
            <Slot kind="vision">
              <Glyph kind={kind} />
            </Slot>
          ),
        )}
        <span class="mys-thread" />
        {sized(
          own,
          side * (across ? own : Math.min(own, 1)),
          <Card card={meant} kind={kind} viewer={viewer?.(meant)} />,
        )}
      </div>
    </Place>
  );
}
