// The games that this page can show. Each one's screens are fetched when a table needs them.
import { useEffect, useState } from "preact/hooks";
import { api, load, loadText, lookUp, save, type TextKey } from "../kit";
import mediumArt from "./art/medium.svg";
import mysteriumArt from "./art/mysterium.svg";
import type { GameScreens } from "./game";
import type { View } from "./protocol";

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
  hasDifficulty: boolean;
  quick: QuickGame[];
  /** The line of a person's record that a game alone with bots goes on. */
  levelOf: (view: View) => string;
}

export const GAMES = new Map<string, Listing>([
  [
    "medium",
    {
      load: () => import("../medium"),
      art: mediumArt,
      hasLead: false,
      hasDifficulty: false,
      levelOf: ({ options }) => (options.short ? "short" : "full"),
      quick: [{ label: "home.quick", bots: 1, options: { short: true } }],
    },
  ],
  [
    "mysterium",
    {
      load: () => import("../mysterium").then((game) => game.loadCardText().then(() => game)),
      art: mysteriumArt,
      hasLead: true,
      hasDifficulty: true,
      levelOf: ({ seat, lead_seat, options }) => `${seat === lead_seat ? "ghost" : "psychic"}.${options.difficulty}`,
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

const loaded = new Map<string, unknown>();

const RELOAD_GAP_MS = 10_000;

/**
 * A browser may never fetch a script again that it once failed to get, so the page is loaded anew as soon as the server
 * answers. If that has only just been tried, the fault is not the network's, and it is thrown again.
 */
async function reloadWhenReachable(error: unknown): Promise<never> {
  if (Date.now() - load("reloaded", 0) < RELOAD_GAP_MS && (await isReachable())) throw error;
  while (!(await isReachable())) await new Promise((resolve) => setTimeout(resolve, 1000));
  save("reloaded", Date.now());
  // Without storage, the next page could not tell that this was tried.
  if (!localStorage.length) throw error;
  location.reload();
  return new Promise(() => undefined);
}

function isReachable(): Promise<boolean> {
  return api("api/server").then(
    () => true,
    () => false,
  );
}

/**
 * A part of the page with its sentences, once they have come. A failure that outlasts a reload goes to the nearest
 * `Boundary`.
 */
function usePart<Part>(name: string | undefined, fetchPart: () => Promise<{ default: Part }> | undefined) {
  const [outcome, setOutcome] = useState<{ error?: unknown }>({});
  useEffect(() => {
    if (!name || loaded.has(name)) return;
    Promise.all([fetchPart(), loadText(name)])
      .then(([module]) => module && loaded.set(name, module.default), reloadWhenReachable)
      .then(
        () => setOutcome({}),
        (error: unknown) => setOutcome({ error }),
      );
  }, [name]);
  if (outcome.error) throw outcome.error;
  return name ? (loaded.get(name) as Part | undefined) : undefined;
}

export function useScreens(game: string | undefined): Screens | undefined {
  return usePart(game, () => GAMES.get(game ?? "")?.load());
}

export type Solo = typeof import("../solo").default;

/** The screens of today's séance, the story and the record. */
export function useSolo(wanted = true): Solo | undefined {
  return usePart(wanted ? "solo" : undefined, () => import("../solo"));
}
