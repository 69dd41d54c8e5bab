// What a game tells of itself for the pictures that people share. The shell draws it.

export type Tile =
  | { picture: string; right?: boolean }
  | { word: string; as: "card" | "said" | "meld" }
  | { sign: "+" | "=" | "≠" | "→" };

export interface Scene {
  title: string;
  rows: Tile[][];
  notes: string[];
}

export interface Keepsake {
  headline: string;
  summary: string;
  /** For the one picture that goes to a group chat. */
  best: Scene[];
  /** The whole game, which is drawn in pages. */
  scenes: Scene[];
}
