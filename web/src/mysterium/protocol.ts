// Generated from the Python types by `python -m workshop.protocol_types`.

export interface Options {
  difficulty: "easy" | "hard" | "medium";
  timer: "advisory" | "off" | "strict";
  seconds: number;
  free_knocks: boolean;
  hours: number;
  extra_cards: number;
  lone_psychics: boolean;
}

export interface PlayView {
  seat: number | null;
  players: number;
  ghost: number;
  bots: number[];
  difficulty: "easy" | "hard" | "medium";
  track: number[];
  phase: "culprit" | "guesses" | "lost" | "verdicts" | "visions" | "vote" | "won";
  hour: number;
  overtime: boolean;
  waiting_for: number[];
  table: string[][];
  psychics: Psychic[];
  ready: number[];
  verdicts: VerdictView[];
  crows_left: number;
  crows_used: number;
  may_knock: boolean;
  knocks: number;
  last_knock: number;
  hand: string[];
  answers: string[][];
  finale: FinaleView | null;
  may: Rights;
  last_hour: number;
  hours_left: number;
  crows: number;
  sees: number[];
  right: number[];
  ending: "dawn" | "escaped" | "unmasked" | null;
  score: number | null;
}

export interface Psychic {
  seat: number;
  agree: number;
  disagree: number;
  level: number;
  found: string[];
  visions: string[][];
  wrong: string[];
  dreaming: boolean;
  pawn: string | null;
  reason: Reason | null;
  tokens: Token[];
}

export interface Reason {
  code: string;
  cues: string[];
  confidence: number;
  links: Link[];
}

export interface Link {
  vision: string;
  card: string;
  strength: "clear" | "faint";
  cues: Cue[];
}

export interface Cue {
  seen: string;
  meant: string | null;
}

export interface Token {
  owner: number;
  agrees: boolean;
}

export interface VerdictView {
  hour: number;
  psychic: number;
  stage: number;
  guess: string | null;
  right: boolean;
  tokens: Token[];
  visions: string[];
  paid: number[];
  spare: number;
}

export interface FinaleView {
  groups: string[][];
  shown: string[];
  voted: number[];
  votes: Vote[];
  last_call: boolean;
  culprit: number | null;
  clues: string[];
  accused: number | null;
  secret: boolean;
  tie: TieBreak | null;
  meaning: Meaning | null;
}

export interface Vote {
  seat: number;
  group: number;
  reason: Reason | null;
}

export interface TieBreak {
  groups: number[];
  seat: number;
  by: "age" | "level" | "talk";
}

export interface Meaning {
  note: string;
  reason: Reason | null;
}

export interface Rights {
  give_vision: number[];
  spend_crow: boolean;
  knock: boolean;
  give_verdict: number[];
  choose_culprit: boolean;
  place_pawn: number[];
  agree: number[];
  disagree: number[];
  ready: boolean;
  cast_vote: boolean;
  give_way: boolean;
  last_call: boolean;
}

export interface Recap {
  won: boolean;
  difficulty: "easy" | "hard" | "medium";
  hours: number;
  ghost: number;
  crows_used: number;
  psychics: Psychic[];
  answers: string[][];
  dreams: Dream[];
  finale: Finale | null;
  tie: TieBreak | null;
}

export interface Dream {
  vision: string[];
  meaning: Meaning;
  reason: Reason | null;
  verdict: Verdict;
}

export interface Verdict {
  hour: number;
  psychic: number;
  stage: number;
  guess: string | null;
  right: boolean;
  tokens: Token[];
}

export interface Finale {
  groups: string[][];
  culprit: number | null;
  clues: string[];
  laid: string[];
  meaning: Meaning;
  turned: number;
  votes: Vote[];
  last_call: boolean;
  accused: number | null;
}

export interface GiveVision {
  type: "give_vision";
  hour: number;
  psychic: number;
  cards: string[];
  note?: string;
  reason?: Reason | null;
}

export interface SpendCrow {
  type: "spend_crow";
  crow: number;
  cards: string[];
}

export interface Knock {
  type: "knock";
  knock: number;
  times: 1 | 2;
}

export interface GiveVerdict {
  type: "give_verdict";
  hour: number;
  psychic?: number | null;
}

export interface ChooseCulprit {
  type: "choose_culprit";
  group: number;
  cards: string[];
  note?: string;
  reason?: Reason | null;
}

export interface PlacePawn {
  type: "place_pawn";
  hour: number;
  psychic: number;
  card: string;
  reason?: Reason | null;
}

export interface PlaceToken {
  type: "place_token";
  hour: number;
  psychic: number;
  card: string;
  agrees: boolean | null;
}

export interface Ready {
  type: "ready";
  hour: number;
  ready?: boolean;
}

export interface CastVote {
  type: "cast_vote";
  group: number;
  reason?: Reason | null;
}

export interface GiveWay {
  type: "give_way";
}

export interface LastCall {
  type: "last_call";
}

export type PlayAction = GiveVision | SpendCrow | Knock | GiveVerdict | ChooseCulprit | PlacePawn | PlaceToken | Ready | CastVote | GiveWay | LastCall;
