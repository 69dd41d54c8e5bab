// The calls that change a deck on the server.
import { api, ApiError, request } from "../kit";
import type { Refusal } from "../shell/protocol";
import type { Kind } from "./cards";

export interface Step {
  name: string;
  done: number;
  total: number;
  refusal: Refusal | null;
  card: string | null;
  /** The file's folder, if it names no kind of card. */
  folder: string | null;
}

export interface Host {
  code: string;
  token: string | null;
}

/** A deck, and the table at which its owner changes it. */
export interface Target extends Host {
  key: string;
}

const MEGA = 1_000_000;

export async function createDeck({ code, token }: Host, name: string): Promise<string> {
  return (await api<{ key: string }>(`api/tables/${code}/decks`, { token, json: { name } })).key;
}

export async function removeDeck(key: string): Promise<void> {
  await request("api/deck", { method: "DELETE", headers: { "Deck-Key": key } });
}

/** `null` takes the cards out of the deck. */
export async function moveCards({ code, token, key }: Target, cards: string[], kind: Kind | null): Promise<void> {
  await request(`api/tables/${code}/decks/moves`, { token, json: { cards, kind }, headers: { "Deck-Key": key } });
}

/** Holds Start back for a few seconds, or lets it go. Gives whether the server was reached. */
export function promiseMore({ code, token }: Host, more: boolean): Promise<boolean> {
  return request(`api/tables/${code}/decks/arriving`, { token, json: { more } }).then(
    () => true,
    (error: unknown) => !isCut(error),
  );
}

export const isCut = (error: unknown) => !(error instanceof ApiError) || error.code === "unreachable";
export const isZip = (file: File) => /\.zip$/i.test(file.name);

/** `kind` is that of a loose picture. In a folder or a zip, the folders' names decide. */
export async function addFile(to: Target, file: File, kind: Kind, hear: (step: Step) => void, signal: AbortSignal) {
  // A browser would send all of a large file before it listened to the server's refusal.
  const limit = isZip(file) ? 1000 : 64;
  if (file.size > limit * MEGA)
    throw new ApiError(413, { code: "picture_too_large", args: { name: file.name, limit } });
  const name = file.webkitRelativePath || (isZip(file) || kind === "vision" ? file.name : `${kind}s/${file.name}`);
  await follow(to, `files?name=${encodeURIComponent(name)}`, file, hear, signal);
}

export function showBots(to: Target, hear: (step: Step) => void) {
  return follow(to, "sight", "", hear);
}

async function follow(to: Target, path: string, body: BodyInit, hear: (step: Step) => void, signal?: AbortSignal) {
  const headers = { "Deck-Key": to.key };
  const response = await request(`api/tables/${to.code}/decks/${path}`, { token: to.token, body, headers, signal });
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
    const lines = (rest + decoder.decode(piece.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) hear(JSON.parse(line) as Step);
  }
}
