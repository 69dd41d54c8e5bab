// Piles of cards that fill a box. The box has its size from the style sheet, and the cards have theirs from the box.
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cardText } from "../pictures/names";
import { type Kind, usualShape } from "./deck";
import { Fitted } from "./Fitted";
import { useGallery } from "./Gallery";
import { type Cell, type Layout, layOut, type Pile, type Plan, type Room } from "./layout";

/** The room that an item of a pile has, and its place there. */
export const CellContext = createContext<Partial<Cell> & { place?: number }>({});

export interface Cards {
  /** Each with a key. Those with a `card` decide the shape of all. */
  items: VNode<{ card?: string }>[];
  /** The kind of card, or for other items the shapes that they can take. */
  of: Kind | number[];
  title?: ComponentChildren;
  weight?: number;
  naming?: number;
  class?: string;
}

/** The size of an element, kept up to date. */
export function useRoom() {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>({ width: 0, height: 0, gap: 0, em: 0 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => {
      const { columnGap, fontSize } = getComputedStyle(element);
      const [gap, em] = [parseFloat(columnGap) || 0, parseFloat(fontSize)];
      setRoom({ width: element.clientWidth, height: element.clientHeight, gap, em });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [box, room] as const;
}

/** Gives the shape that suits these cards, or without any the deck's cards of this kind. */
export function useShape() {
  const { deck } = useGallery();
  return (kind: Kind, cards: (string | null | undefined)[] = []): number => {
    const shapes = cards.flatMap((card) => deck[card ?? ""] ?? []).map(({ width, height }) => width / height);
    const product = shapes.reduce((all, each) => all * each, 1);
    return shapes.length ? product ** (1 / shapes.length) : usualShape(deck, kind);
  };
}

/** The arrow keys move among a pile's rings, or among its pictures. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  const from = event.target as HTMLElement;
  if (!step) return;
  event.preventDefault();
  const alike = [...event.currentTarget.querySelectorAll<HTMLElement>(`.${from.classList[0]}`)];
  alike[(alike.indexOf(from) + step + alike.length) % alike.length]?.focus();
}

export function Spread({ plan, steady, class: extra = "" }: { plan: Plan<Cards>; steady?: boolean; class?: string }) {
  const [box, room] = useRoom();
  const shapeOf = useShape();
  const piles: Cards[] = [];

  function measured(part: Plan<Cards>): Plan<Pile & { index: number }> {
    if (Array.isArray(part)) return [measured(part[0]), measured(part[1])];
    const { items, of, title, weight = 1, naming = 0 } = part;
    const cards = items.map(({ props }) => props.card);
    const shapes = Array.isArray(of) ? of : [shapeOf(of, cards)];
    // People's own pictures have no names to leave room for.
    const isNameless = !Array.isArray(of) && !cards.some((card) => card && cardText(card).label);
    const index = piles.push(part) - 1;
    return { index, count: items.length, shapes, weight, naming: isNameless ? 0 : naming, titled: Boolean(title) };
  }

  function draw(layout: Layout<{ index: number }>): ComponentChildren {
    if ("parts" in layout) return <div class={layout.across ? "mys-across" : "mys-down"}>{layout.parts.map(draw)}</div>;
    const { pile, columns, cell, roomWidth } = layout;
    const { items = [], title, class: pileClass = "" } = piles[pile.index] ?? {};
    const style = { width: `${columns * (cell.width + room.gap) + 1}px`, "--card": `${cell.width}px` };
    return (
      <div class={`mys-pile ${pileClass}`}>
        {title && (
          <h3 style={{ maxWidth: `${roomWidth}px` }}>
            <Fitted room={roomWidth}>{title}</Fitted>
          </h3>
        )}
        <div style={style} onKeyDown={moveFocus}>
          {items.map((item, place) => (
            <CellContext.Provider key={item.key} value={{ ...cell, place }}>
              {item}
            </CellContext.Provider>
          ))}
        </div>
      </div>
    );
  }

  const numbers = measured(plan);
  const layout = useMemo(() => layOut(numbers, room, steady), [JSON.stringify([numbers, room])]);
  return (
    <div ref={box} class={`mys-spread ${extra}`} style={{ "--gap": `${room.gap}px` }}>
      <div>{draw(layout)}</div>
    </div>
  );
}
