import { type ComponentChildren, createContext } from "preact";

/** One step of a show. Time, not the style sheet, moves a show on, so reduced motion keeps its order. */
export interface Beat {
  /** Unique in the game. Each is shown once. */
  key: string;
  /** A tap skips the rest of the acts that the beat on show belongs to. The first is its own. */
  acts: string[];
  seconds: number;
  scene: ComponentChildren;
  /** For a screen reader. */
  said?: string;
  sound?: () => void;
}

/** Shows the unmasking again. */
export const ReplayContext = createContext<() => void>(() => undefined);
