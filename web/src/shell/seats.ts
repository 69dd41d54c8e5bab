// The seats that this browser holds, shared by its tabs.
import { api, load, save, useStored } from "../kit";
import type { Bye } from "./protocol";

export interface HeldSeat {
  token: string;
  game?: string;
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
export function noteSeat(code: string, token: string | null, note: Pick<HeldSeat, "game" | "gone">): void {
  const seat = load<HeldSeats>("seats", {})[code];
  if (seat && seat.token === token) keep(code, { ...seat, ...note, seen: Date.now() });
}

export async function sit(code: string, name: string): Promise<void> {
  const previous = load<HeldSeats>("seats", {})[code]?.token;
  const { token } = await api<{ token: string }>(`api/tables/${code}/seats`, { json: { name, previous } });
  keep(code, { token, seen: Date.now() });
}

/** Trades a private link's key for a token of this browser's own. */
export async function redeemKey(code: string, key: string): Promise<void> {
  const { token } = await api<{ token: string }>(`api/tables/${code}/tokens`, { json: { key } });
  keep(code, { token, seen: Date.now() });
}
