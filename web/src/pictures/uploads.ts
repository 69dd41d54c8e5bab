// Sends pictures to a deck on the server, and hears how each one fared.
import { api, request } from "../kit";
import type { Refusal } from "../shell/protocol";

export interface Step {
  name: string;
  done: number;
  total: number;
  refusal: Refusal | null;
}

export interface Host {
  code: string;
  token: string | null;
}

export async function createDeck({ code, token }: Host, name: string): Promise<string> {
  return (await api<{ key: string }>(`api/tables/${code}/decks`, { token, json: { name } })).key;
}

export async function removeDeck(key: string): Promise<void> {
  await request("api/deck", { method: "DELETE", headers: { "Deck-Key": key } });
}

export function pathOf(file: File): string {
  return file.webkitRelativePath || file.name;
}

/** `folder` says which kind of card a loose picture is. */
export function addFile(host: Host, key: string, file: File, folder: string, hear: (step: Step) => void) {
  const name = encodeURIComponent(file.webkitRelativePath || (/\.zip$/i.test(file.name) ? "" : folder) + file.name);
  return follow(host, key, `files?name=${name}`, file, hear);
}

export function showBots(host: Host, key: string, hear: (step: Step) => void) {
  return follow(host, key, "sight", "", hear);
}

async function follow({ code, token }: Host, key: string, path: string, body: BodyInit, hear: (step: Step) => void) {
  const response = await request(`api/tables/${code}/decks/${path}`, { token, body, headers: { "Deck-Key": key } });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) hear(JSON.parse(line) as Step);
  }
}
