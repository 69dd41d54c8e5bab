// Looks sentences up in the catalogue and fills them in.
import type { ComponentChildren } from "preact";
import catalogue, { LANGUAGES } from "virtual:catalogue";
import { load, save } from "../kit/storage";
import { fill, type Piece } from "./format";
import type { TextKey } from "./keys";

export { LANGUAGES, type TextKey };
export type TextArgs = Record<string, string | number | boolean | readonly string[]>;

const preferred = [load("language", ""), ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0] ?? tag])];
/** The reader's language: the one chosen here, or else the first of the browser's that the catalogue has. */
export const language = preferred.find((tag) => tag in catalogue) ?? "en";
const numbers = new Intl.NumberFormat(language);
const messages = new Map<string, Piece[]>();

/** Fetches one folder of the reader's catalogue: `shell` comes first, and the others with the screens that use them. */
export async function loadText(part: string): Promise<void> {
  const loaded = await catalogue[language]?.[part]?.();
  for (const [key, message] of Object.entries(loaded?.default ?? {})) messages.set(key, message);
}

/** Seats, drafts and unsent moves are all stored, so the page can simply start again. */
export function chooseLanguage(code: string): void {
  save("language", code);
  location.reload();
}

/** Keeps someone's text from reordering the sentence around it. ASCII can't, in a left-to-right page. */
export function isolate(text: string): string {
  return document.dir !== "rtl" && /^[ -~]*$/.test(text) ? text : `\u2068${text}\u2069`;
}

/** "Ada, Ben and Cy", or with `disjunction`, "Ada, Ben or Cy". */
export function list(items: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(language, { type }).format(items.map(isolate));
}

function format(value: TextArgs[string]): string {
  if (typeof value === "number") return numbers.format(value);
  return typeof value === "object" ? list(value) : isolate(String(value));
}

/** The sentence for a key that is only known at run time, if the catalogue has one. */
export function lookUp(key: string, args: TextArgs = {}): string | undefined {
  const message = messages.get(key);
  return message && fill(message, args, language, (name) => format(args[name] ?? "")).join("");
}

export function t(key: TextKey, args?: TextArgs): string {
  return lookUp(key, args) ?? key;
}

/** As `t`, with elements among the arguments. */
export function rich(key: TextKey, args: Record<string, ComponentChildren>): ComponentChildren[] {
  return fill(messages.get(key) ?? [key], args, language, (name) => {
    const value = args[name];
    const isText = typeof value === "string" || typeof value === "number";
    const isList = Array.isArray(value) && value.every((item) => typeof item === "string");
    return isText || isList ? format(value) : value;
  });
}

/** The motifs that a bot saw, and those that they suggested. One that the catalogue lacks is shown as it came. */
export function motifsText(cues: readonly { seen: string; meant: string | null }[]): string[] {
  const motifs = new Set(cues.flatMap(({ seen, meant }) => (meant ? [seen, meant] : [seen])));
  return [...motifs].map((motif) => lookUp(`motif.${motif}`) ?? motif);
}

/** Why the server said no. Its own English is the last resort, for a code newer than this page. */
export function refusalText(refusal: { code: string; message?: string; args?: TextArgs }): string {
  return lookUp(`refusal.${refusal.code}`, refusal.args) ?? (refusal.message || t("refusal.unknown"));
}
