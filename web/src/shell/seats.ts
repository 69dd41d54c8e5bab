// The seats that this browser holds, shared by its tabs.
import { api, load, save, useStored } from "../kit";
import type { Bye, ModeView } from "./protocol";

export interface HeldSeat {
  token: string;
  game?: string;
  /** The `modeKey`, at a table for today's séance or the story. */
  mode?: string;
  /** When it was last open, in milliseconds since 1970. */
  seen: number;
  /** Why the token no longer works. It is kept, to tell the table what this person already knows. */
  gone?: Bye["code"];
}

type HeldSeats = Record<string, HeldSeat>;

const MOST_KEPT = 40;

export function useSeats(): HeldSeats {
  return useStored<HeldSeats>("seats", {})[0];
}

function keep(code: string, seat: HeldSeat): void {
  const seats = Object.entries({ ...load<HeldSeats>("seats", {}), [code]: seat });
  save("seats", Object.fromEntries(seats.sort(([, a], [, b]) => b.seen - a.seen).slice(0, MOST_KEPT)));
}

/** Does nothing if another tab has taken a new seat meanwhile. */
export function noteSeat(code: string, token: string | null, note: Pick<HeldSeat, "game" | "mode" | "gone">): void {
  const seat = load<HeldSeats>("seats", {})[code];
  if (seat && seat.token === token) keep(code, { ...seat, ...note, seen: Date.now() });
}

export function modeKey(game: string, mode: ModeView["of"]): string {
  return mode.type === "daily" ? `${game} ${mode.date}` : `case ${mode.number} ${mode.tries}`;
}

/** The code of the table at which this browser has that séance, or that try at a case. */
export function seatIn(mode: string): string | undefined {
  return Object.entries(load<HeldSeats>("seats", {})).find(([, seat]) => seat.mode === mode && !seat.gone)?.[0];
}

export function keepToken(code: string, token: string): void {
  keep(code, { token, seen: Date.now() });
}

async function askForToken(code: string, path: string, json: object): Promise<string> {
  return (await api<{ token: string }>(`api/tables/${code}/${path}`, { json })).token;
}

function previous(code: string): string | undefined {
  return load<HeldSeats>("seats", {})[code]?.token;
}

export async function sit(code: string, name: string): Promise<void> {
  keepToken(code, await askForToken(code, "seats", { name, previous: previous(code) }));
}

/** Trades a private link's key for a token of this browser's own. With the same `attempt`, it can be tried again. */
export async function redeemKey(code: string, key: string, attempt: string): Promise<void> {
  keepToken(code, await askForToken(code, "tokens", { key, attempt }));
}

/** The token that will open an absent member's seat if the host agrees. */
export function claimSeat(code: string, member: number): Promise<string> {
  return askForToken(code, "claims", { member, previous: previous(code) });
}

/** For whoever runs the server. */
export async function takeOwnersSeat(code: string): Promise<void> {
  keepToken(code, await askForToken(code, "owner", {}));
}

/** What lets this browser go on watching a table that has been locked meanwhile. */
export function watcherPass(code: string): string | undefined {
  return load<Record<string, string>>("passes", {})[code];
}

export function keepWatcherPass(code: string, pass: string | null): void {
  const others = Object.entries(load<Record<string, string>>("passes", {})).filter(([other]) => other !== code);
  save("passes", Object.fromEntries(pass ? [...others, [code, pass]].slice(-MOST_KEPT) : others));
}
