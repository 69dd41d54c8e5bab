// Looks sentences up in the catalogue and fills them in.
import type { ComponentChildren } from "preact";
import english from "./en";

export type TextKey = keyof typeof english;
export type TextArgs = Record<string, string | number | readonly string[]>;
type Entry = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
type Entries = Record<string, Entry | undefined>;

const translations = import.meta.glob<Entries>(["./*.ts", "!./en.ts", "!./index.ts"], { import: "default" });
let language = "en";
let entries: Entries = english;
let plurals = new Intl.PluralRules(language);
let numbers = new Intl.NumberFormat(language);
const PLACEHOLDER = /\{(\w+)\}/g;

/** Takes the first of the browser's languages that there is a file for. What it lacks stays in English. */
export async function loadLanguage(): Promise<void> {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0] ?? tag]);
  const chosen = wanted.find((tag) => tag === "en" || `./${tag}.ts` in translations) ?? "en";
  const translation = await translations[`./${chosen}.ts`]?.().catch(() => undefined);
  if (!translation) return;
  language = document.documentElement.lang = chosen;
  entries = { ...english, ...translation };
  plurals = new Intl.PluralRules(language);
  numbers = new Intl.NumberFormat(language);
  document.dir = t("app.direction");
}

/** Keeps someone's text from reordering the sentence around it. ASCII can't, in a left-to-right page. */
export function isolate(text: string): string {
  return document.dir !== "rtl" && /^[ -~]*$/.test(text) ? text : `\u2068${text}\u2069`;
}

/** "Ada, Ben and Cy", or with `disjunction`, "Ada, Ben or Cy". */
export function list(items: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(language, { type }).format(items.map(isolate));
}

function template(key: string, count: unknown): string | undefined {
  const entry = entries[key];
  return typeof entry === "object" ? (entry[plurals.select(Number(count))] ?? entry.other) : entry;
}

function format(value: TextArgs[string]): string {
  if (typeof value === "number") return numbers.format(value);
  return typeof value === "string" ? isolate(value) : list(value);
}

/** The sentence for a key that the server chose, if the catalogue has one. */
export function lookUp(key: string, args: TextArgs = {}): string | undefined {
  return template(key, args.count)?.replace(PLACEHOLDER, (_, name: string) => format(args[name] ?? ""));
}

/** The sentence for `key`. An entry with plural forms is chosen by `args.count`. */
export function t(key: TextKey, args?: TextArgs): string {
  return lookUp(key, args) ?? key;
}

/** As `t`, with elements among the arguments. */
export function rich(key: TextKey, args: Record<string, ComponentChildren>): ComponentChildren[] {
  return (template(key, args.count) ?? "").split(PLACEHOLDER).map((part, index) => {
    if (index % 2 === 0) return part;
    const value = args[part];
    const isText = typeof value === "string" || typeof value === "number";
    const isList = Array.isArray(value) && value.every((item) => typeof item === "string");
    return isText || isList ? format(value) : value;
  });
}

/** What a bot saw in a picture: `key`, or `anchor→ship` for one thing that suggested another. */
export function cueText(cue: string): string {
  const tags = cue.split("→");
  const [seen = "", meant] = tags.map((tag) => lookUp(`cue.${tag}`) ?? t("cue", { tag }));
  // One colour or mood that is like another needs no explaining, and nor do two tags for one thing.
  const isPlain = meant === seen || tags.every((tag) => `cue.${tag}` in entries);
  return meant && !isPlain ? t("cue.suggests", { seen, meant }) : seen;
}

/** Why the server said no. Its own English is the last resort, for a code newer than this page. */
export function refusalText(refusal: { code: string; message?: string; args?: TextArgs }): string {
  return lookUp(`refusal.${refusal.code}`, refusal.args) ?? (refusal.message || t("refusal.unknown"));
}
