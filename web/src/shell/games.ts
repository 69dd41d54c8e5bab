// The games that this page can show. Each one's screens are fetched when a table needs them.
import type { GameScreens } from "./game";

// The shell passes a game's view, options and recap through without looking inside.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Screens = GameScreens<any, any, any, any>;

interface Listing {
  load: () => Promise<{ default: Screens }>;
}

export const GAMES = {
  medium: { load: () => import("../medium") },
  mysterium: { load: () => import("../mysterium") },
} satisfies Record<string, Listing>;
