// The games that this page can show. Each one's screens are fetched when a table needs them.
import { useEffect, useState } from "preact/hooks";
import { loadText, lookUp, type TextKey } from "../kit";
import mediumArt from "./art/medium.svg";
import mysteriumArt from "./art/mysterium.svg";
import type { GameScreens } from "./game";

// The shell passes a game's view, options and recap through without looking inside.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Screens = GameScreens<any, any, any, any>;

/** A game against bots that one tap starts. */
export interface QuickGame {
  label: TextKey;
  bots: number;
  lead?: boolean;
  options?: Record<string, unknown>;
}

interface Listing {
  load: () => Promise<{ default: Screens }>;
  art: string;
  /** Whether the lobby chooses someone for a role of their own: the ghost. */
  hasLead: boolean;
  quick: QuickGame[];
}

export const GAMES = new Map<string, Listing>([
  [
    "medium",
    {
      load: () => import("../medium"),
      art: mediumArt,
      hasLead: false,
      quick: [{ label: "home.quick", bots: 1, options: { short: true } }],
    },
  ],
  [
    "mysterium",
    {
      load: () => import("../mysterium"),
      art: mysteriumArt,
      hasLead: true,
      quick: [
        { label: "home.quick_psychic", bots: 3 },
        { label: "home.quick_ghost", bots: 3, lead: true },
      ],
    },
  ],
]);

export function about(game: string, what: "name" | "blurb" | "facts" = "name"): string {
  return lookUp(`game.${game}.${what}`) ?? game;
}

const loaded = new Map<string, Screens>();

/** A game's screens, once they have come. A failure to fetch them goes to the nearest `Boundary`. */
export function useScreens(game: string | undefined): Screens | undefined {
  const [outcome, setOutcome] = useState<{ error?: unknown }>({});
  useEffect(() => {
    if (!game || loaded.has(game)) return;
    Promise.all([GAMES.get(game)?.load(), loadText(game)])
      .then(([module]) => module && loaded.set(game, module.default))
      .then(
        () => setOutcome({}),
        (error: unknown) => setOutcome({ error }),
      );
  }, [game]);
  if (outcome.error) throw outcome.error;
  return game ? loaded.get(game) : undefined;
}
