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
  guest_words: boolean;
  language: string;
  turns: number | null;
  appeals: boolean;
}

export interface PlayView {
  seat: number | null;
  bots: number[];
  alone: boolean;
  language: string;
  phase: "cards" | "countdown" | "listen" | "over" | "result" | "think" | "vote";
  step: number;
  attempt: number;
  turn: Turn;
  last: Turn | null;
  ending: "meld" | "miss" | "silence" | null;
  speakers: number[];
  banned: string[];
  prompt: string[];
  hand: string[];
  word: string | null;
  guess: string | null;
  guessed: Guessed | null;
  may: ("appeal" | "change_word" | "clear_mind" | "count_in" | "guess" | "hold_on" | "pass" | "play_card" | "psychic_link" | "record" | "say" | "undo_record" | "vote" | "wave_on")[];
  awaited: boolean;
  appealable: number[];
  committed: number[];
  passed: number[];
  holding: number[];
  held_for: "appeal" | "clear_mind" | "guess" | "psychic_link" | "undo_record" | null;
  appeal: [number, number] | null;
  appeal_kind: "appeal" | "claim" | "close" | null;
  deck: number;
  balls: number;
  turns_left: number | null;
  links: number[];
  clears: number[];
  pairs: Standing[];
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
  cut_off: boolean;
}

export interface Reason {
  ties: [CueLink, CueLink];
  runners_up: string[];
  fact: Fact | null;
}

export interface CueLink {
  score: number;
  link: "association" | "kind" | "part" | "phrase" | "similar" | "unknown" | "weak";
  phrase: string;
  reverse: boolean;
}

export interface Fact {
  text: string;
  language: string;
}

export interface Verdict {
  seats: [number, number];
  yes: number;
  no: number;
  kind: "appeal" | "claim" | "close";
  gained: number[];
  upheld: boolean;
}

export interface Guessed {
  seat: number;
  word: string;
  matched: number[];
}

export interface Standing {
  seats: [number, number];
  tokens: number[];
  least: number;
  most: number;
}

export interface Score {
  seats: [number, number];
  tokens: number[];
  unused_esp: number;
  total: number;
  won: boolean;
  claimed: number;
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
  reasons: ((Reason | null)[])[];
  cut_off: number[];
  link_appealed: boolean;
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

export interface ChangeWord {
  type: "change_word";
  attempt: number;
  word: string;
}

export interface Guess {
  type: "guess";
  attempt: number;
  word: string;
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
  spoke?: number[];
}

export interface UndoRecord {
  type: "undo_record";
  step: number;
}

export type PlayAction = PlayCard | Say | ChangeWord | Guess | Pass | Appeal | Vote | PsychicLink | ClearMind | WaveOn | HoldOn | CountIn | Record | UndoRecord;
