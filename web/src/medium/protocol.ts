// Generated from the Python types by `python -m workshop.protocol_types`.

export interface Options {
  teams: boolean;
  esp: boolean;
  sets: string[];
  timer: "off" | "strict";
  seconds: number;
  aloud: boolean;
  short: boolean;
  own_words: "mix" | "replace";
}

export interface PlayView {
  seat: number | null;
  bots: number[];
  phase: "cards" | "countdown" | "listen" | "over" | "result" | "think" | "vote";
  step: number;
  attempt: number;
  turn: Turn;
  last: Turn | null;
  banned: string[];
  prompt: string[];
  hand: string[];
  word: string | null;
  may: ("appeal" | "clear_mind" | "count_in" | "hold_on" | "pass" | "play_card" | "psychic_link" | "record" | "say" | "vote" | "wave_on")[];
  awaited: boolean;
  appealable: number[];
  committed: number[];
  passed: number[];
  holding: number[];
  appeal: [number, number] | null;
  deck: number;
  balls: number;
  turns_left: number | null;
  links: number[];
  clears: number[];
  pairs: Pair[];
  scores: Score[];
}

export interface Turn {
  number: number;
  pair: [number, number];
  spoken: boolean;
  cards: string[];
  attempts: Attempt[];
  linker: number | null;
  cleared: number | null;
}

export interface Attempt {
  said: Said[];
  matched: number[];
  verdicts: Verdict[];
}

export interface Said {
  seat: number;
  word: string | null;
  reason: Reason | null;
}

export interface Reason {
  ties: [Tie, Tie];
  runners_up: string[];
}

export interface Tie {
  score: number;
  link: "association" | "kind" | "part" | "phrase" | "similar" | "unknown" | "weak";
}

export interface Verdict {
  seats: [number, number];
  yes: number;
  no: number;
}

export interface Pair {
  seats: [number, number];
  tokens: number[];
}

export interface Score {
  seats: [number, number];
  tokens: number[];
  unused_esp: number;
  total: number;
  won: boolean;
}

export interface Recap {
  turns: RecapTurn[];
  best: number[];
  scores: Score[];
  sets: string[];
}

export interface RecapTurn {
  pair: [number, number];
  cards: string[];
  words: ((string | null)[])[];
  meld: number;
  appealed: boolean;
  points: number;
  linker: number | null;
  link_points: number;
  cleared: number | null;
}

export interface PlayCard {
  type: "play_card";
  turn: number;
  card: string;
}

export interface Say {
  type: "say";
  attempt: number;
  word: string;
  reason?: Reason | null;
}

export interface Pass {
  type: "pass";
  attempt: number;
}

export interface Appeal {
  type: "appeal";
  attempt: number;
  other: number;
}

export interface Vote {
  type: "vote";
  step: number;
  yes: boolean;
}

export interface PsychicLink {
  type: "psychic_link";
  turn: number;
}

export interface ClearMind {
  type: "clear_mind";
  turn: number;
  cards: string[];
}

export interface WaveOn {
  type: "wave_on";
  step: number;
}

export interface HoldOn {
  type: "hold_on";
  step: number;
}

export interface CountIn {
  type: "count_in";
  attempt: number;
}

export interface Record {
  type: "record";
  attempt: number;
  matched?: number[];
  silent?: boolean;
}

export type PlayAction = PlayCard | Say | Pass | Appeal | Vote | PsychicLink | ClearMind | WaveOn | HoldOn | CountIn | Record;
