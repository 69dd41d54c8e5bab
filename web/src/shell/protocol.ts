// Generated from the Python types by `python -m workshop.protocol_types`.

export interface View {
  type: "view";
  version: number;
  phase: "lobby" | "over" | "playing";
  code: string;
  game: string;
  match: number;
  pace: "human" | "instant";
  options: Record<string, unknown>;
  mode: ModeView | null;
  deck: DeckSummary | null;
  members: MemberView[];
  departed: MemberView[];
  owner: number | null;
  host: number | null;
  lead: number | null;
  locked: boolean;
  watchers: number;
  requests: RequestView[];
  paused: boolean;
  cannot_start: Refusal | null;
  players: number[];
  lead_seat: number | null;
  waiting_for: number[];
  clock: ClockView | null;
  chat: ChatLine[];
  you: number | null;
  seat: number | null;
  may_speak: boolean;
  devices: number;
  watcher_pass: string | null;
  guest_cards: GuestCardsView | null;
  play: unknown;
}

export interface ModeView {
  of: Daily | Case;
  cast: string[];
  par: number | null;
  result: Result | null;
}

export interface Daily {
  type: "daily";
  date: string;
}

export interface Case {
  type: "case";
  number: number;
  tries: number;
}

export interface Result {
  marks: number[];
  score: number;
  candles: number;
}

export interface DeckSummary {
  id: string;
  name: string;
  counts: Record<string, number>;
  readable: number;
  pack: string;
  language: string | null;
}

export interface MemberView {
  id: number;
  name: string;
  bot: boolean;
  away: boolean;
  stand_in: boolean;
  sitting_out: boolean;
  wins: number;
  games: number;
}

export interface RequestView {
  id: number;
  member: number;
  asker: number | null;
}

export interface Refusal {
  code: string;
  message: string;
  args: Record<string, string | number>;
}

export interface ClockView {
  kind: string;
  id: number;
  seconds: number;
  left: number;
  running: boolean;
}

export interface ChatLine {
  id: number;
  member: number;
  name: string;
  text: string;
  remark: Guess | Advice | Comment | null;
  to: string;
}

export interface Guess {
  type: "guess";
  card: string;
  grounds: "elsewhere" | "hunch" | "last" | "likely" | "look" | "sure" | "unsure";
  cues: Cue[];
  voice: "agatha" | "barnaby" | "cordelia" | "dorian" | "edith" | "fergus" | "gwendolyn" | "horace";
}

export interface Cue {
  seen: string;
  meant: string | null;
}

export interface Advice {
  type: "advice";
  seat: number;
  card: string;
  grounds: "elsewhere" | "hunch" | "last" | "likely" | "look" | "sure" | "unsure";
  cues: Cue[];
  psychic: number | null;
}

export interface Comment {
  type: "comment";
  seat: number;
  card: string;
  hour: number;
  feeling: "agree" | "doubt" | "praise" | "right" | "wrong";
  voice: "agatha" | "barnaby" | "cordelia" | "dorian" | "edith" | "fergus" | "gwendolyn" | "horace";
}

export interface GuestCardsView {
  most: number;
  yours: string[];
  total: number;
}

export interface Ack {
  type: "ack";
  id: string;
  version: number;
}

export interface Refused {
  type: "refused";
  id: string | null;
  code: string;
  message: string;
  args: Record<string, string | number>;
}

export interface Signalled {
  type: "signal";
  member: number;
  gesture: React | Point | Hurry;
}

export interface React {
  type: "react";
  reaction: "clap" | "groan" | "laugh" | "love" | "think" | "wow";
}

export interface Point {
  type: "point";
  card: string;
  x: number;
  y: number;
}

export interface Hurry {
  type: "hurry";
}

export interface Pong {
  type: "pong";
}

export interface History {
  type: "history";
  lines: ChatLine[];
}

export interface Bye {
  type: "bye";
  code: "bad_token" | "damaged" | "kicked" | "left" | "locked" | "no_table" | "sent_away" | "too_many_watchers";
  message: string;
}

export interface Hello {
  type: "hello";
  token?: string | null;
}

export interface Act {
  type: "act";
  id: string;
  action: unknown;
  match?: number | null;
  version?: number | null;
}

export interface Signal {
  type: "signal";
  gesture: React | Point | Hurry;
}

export interface Ping {
  type: "ping";
}

export interface Recall {
  type: "recall";
}

export interface AddBot {
  type: "add_bot";
}

export interface Start {
  type: "start";
}

export interface ToLobby {
  type: "to_lobby";
}

export interface ChooseGame {
  type: "choose_game";
  game: string;
  options?: Record<string, unknown> | null;
}

export interface SetOptions {
  type: "set_options";
  options: Record<string, unknown>;
}

export interface ChooseLead {
  type: "choose_lead";
  member: number | null;
}

export interface UseDeck {
  type: "use_deck";
  key: string | null;
}

export interface SetGuestCards {
  type: "set_guest_cards";
  cards: string[];
}

export interface Reorder {
  type: "reorder";
  members: number[];
}

export interface SitOut {
  type: "sit_out";
  member: number;
  out: boolean;
}

export interface Kick {
  type: "kick";
  member: number;
}

export interface Leave {
  type: "leave";
}

export interface Lock {
  type: "lock";
  locked: boolean;
}

export interface SendWatchersAway {
  type: "send_watchers_away";
}

export interface Pause {
  type: "pause";
  paused: boolean;
}

export interface HandOver {
  type: "hand_over";
  member: number;
}

export interface StandIn {
  type: "stand_in";
  member: number;
}

export interface TakeBack {
  type: "take_back";
}

export interface TakeOver {
  type: "take_over";
  member: number;
}

export interface AnswerRequest {
  type: "answer_request";
  request: number;
  agree: boolean;
}

export interface Rename {
  type: "rename";
  name: string;
}

export interface Chat {
  type: "chat";
  text: string;
}

export interface AskBot {
  type: "ask_bot";
  member: number;
  psychic?: number | null;
}

export type ServerMessage = View | Ack | Refused | Signalled | Pong | History | Bye;

export type ClientMessage = Hello | Act | Signal | Ping | Recall;

export type TableAction = AddBot | Start | ToLobby | ChooseGame | SetOptions | ChooseLead | UseDeck | SetGuestCards | Reorder | SitOut | Kick | Leave | Lock | SendWatchersAway | Pause | HandOver | StandIn | TakeBack | TakeOver | AnswerRequest | Rename | Chat | AskBot;
