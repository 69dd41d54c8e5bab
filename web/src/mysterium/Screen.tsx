// A phone's screen: what is needed now fits between the bar and the dock, and the rest is a scroll away.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../kit";
import type { PlayAction } from "./protocol";
import { underWay, useSeance } from "./seance";

interface ScreenProps {
  /** Fills the screen. Without it, `children` start at the top. */
  first?: ComponentChildren;
  dock?: ComponentChildren;
  children?: ComponentChildren;
}

/** The dock comes straight after the first screen, for the keyboard. The style sheet draws it last. */
export function Screen({ first, dock, children }: ScreenProps) {
  const screen = useRef<HTMLDivElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  const [taken, setTaken] = useState(0);
  useLayoutEffect(() => {
    const measure = () => {
      const above = (screen.current?.getBoundingClientRect().top ?? 0) + scrollY;
      setTaken(Math.round(above + (buttons.current?.offsetHeight ?? 0)));
    };
    measure();
    const observer = new ResizeObserver(measure);
    for (const each of [buttons.current, document.querySelector(".bar"), screen.current?.closest("main")]) {
      if (each) observer.observe(each);
    }
    return () => observer.disconnect();
  }, [Boolean(first), Boolean(dock)]);
  const docked = dock && (
    <div ref={buttons} class="dock mys-dock">
      {dock}
    </div>
  );
  return (
    <>
      {first && (
        <div ref={screen} class="mys-screen" style={{ "--taken": `${taken}px` }}>
          {first}
        </div>
      )}
      {first && docked}
      {children}
      {!first && docked}
    </>
  );
}

/** The dock's main button. It makes a `move`, is disabled without one, and shows when that is under way. */
export function MoveButton({ move, children }: { move: PlayAction | false; children: ComponentChildren }) {
  const seance = useSeance();
  const isBusy = move && underWay(seance, move.type).length > 0;
  return (
    <Button kind="primary" wide disabled={!move} aria-busy={isBusy} onClick={() => move && seance.send(move)}>
      {children}
    </Button>
  );
}

const NEXT_STEPS = [".mys-pick", ".mys-dock .button-primary:enabled"];

let usesKeys = false;
addEventListener("keydown", ({ key }) => (usesKeys ||= key === "Tab" || key === "Enter"), { capture: true });
addEventListener("pointerdown", () => (usesKeys = false), { capture: true });

/**
 * When the control in use goes, the focus stays in the game. For a keyboard it moves on to the next thing to do, or
 * waits on the table until there is one. For a pointer it only waits, or Space would play a card instead of scrolling.
 */
export function useKeptFocus(): void {
  useEffect(() => {
    const table = document.querySelector<HTMLElement>(".mys-table");
    const isLost = document.activeElement?.matches("body, main, .mys-table, .mys-table :disabled");
    if (!table || !isLost || document.querySelector("dialog[open]")) return;
    const next = usesKeys && NEXT_STEPS.map((step) => table.querySelector<HTMLElement>(step)).find(Boolean);
    (next || table).focus({ preventScroll: true });
  });
}
