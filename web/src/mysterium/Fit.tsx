import { type ComponentChildren, createContext, toChildArray } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Kind, usualShape } from "./deck";
import { useGallery } from "./Gallery";

/** The width in pixels and the shape of the cards inside a `Fit`. */
export const Fitted = createContext<{ width: number; shape?: number }>({ width: 0 });

interface Room {
  width: number;
  height: number;
  gap: number;
}

/** How much larger the cards must come out for another row to be worth it. */
const WORTH_A_ROW = 1.06;

/** The even rows that make `count` cards of this shape largest. */
function arrange({ width, height, gap }: Room, count: number, shape: number) {
  let best = { columns: 1, size: 0 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const size = Math.min((width - gap * (columns - 1)) / columns, ((height - gap * (rows - 1)) / rows) * shape);
    if (size > best.size * WORTH_A_ROW) best = { columns, size };
  }
  return { columns: best.columns, size: Math.floor(best.size) };
}

/** Lays its children out as large as its own box allows. The box has its size from the style sheet, not from them. */
export function Fit(props: { kind: Kind; class?: string; children: ComponentChildren }) {
  const shape = usualShape(useGallery().deck, props.kind);
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>({ width: 0, height: 0, gap: 0 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => {
      const gap = parseFloat(getComputedStyle(element).columnGap);
      setRoom({ width: element.clientWidth, height: element.clientHeight, gap });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const { columns, size } = arrange(room, toChildArray(props.children).length, shape);
  return (
    <div ref={box} class={`mys-fit ${props.class ?? ""}`}>
      <div
        style={{ width: `${columns * (size + room.gap) - room.gap + 1}px`, "--card": `${size}px`, "--fitted": shape }}
      >
        <Fitted.Provider value={{ width: size, shape }}>{props.children}</Fitted.Provider>
      </div>
    </div>
  );
}
