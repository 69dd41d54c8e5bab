// Fails if a translation lacks or invents a key, a placeholder or a form: `node build/check-translations.js [LANGUAGE]`.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { languages, parts, readPart } from "./catalogue.js";

const DECK = join(import.meta.dirname, "../../src/parlour/pictures/deck");
const readJson = (file) => (existsSync(join(DECK, file)) ? JSON.parse(readFileSync(join(DECK, file), "utf-8")) : {});

/** Every argument and choice in a message, however deep. */
function fields(message) {
  const own = message.filter(Array.isArray);
  return [...own, ...own.flatMap(([, , forms = {}]) => Object.values(forms).flatMap(fields))];
}

function* differences(wanted, found, what) {
  for (const name of new Set(wanted)) if (!found.includes(name)) yield `lacks ${what} ${name}`;
  for (const name of new Set(found)) if (!wanted.includes(name)) yield `has an unknown ${what} ${name}`;
}

/** A language may do without a choice that English makes, or choose by something that English only shows. */
function* messageFaults(english, translated, language) {
  const [wanted, found] = [fields(english), fields(translated)];
  const has = (all, name) => all.some(([other]) => other === name);
  for (const [name, kind] of wanted) if (kind !== "cardinal" && !has(found, name)) yield `lacks {${name}}`;
  for (const [name, kind, forms] of found) {
    if (!has(wanted, name)) yield `has an unknown {${name}}`;
    if (kind === "select") {
      const known = wanted.flatMap(([other, , its = {}]) => (other === name ? Object.keys(its) : []));
      if (known.length) for (const form in forms) if (!known.includes(form)) yield `has an unknown form ${form}`;
    } else if (kind === "cardinal") {
      const rules = new Intl.PluralRules(language);
      const needed = [1, 2, 5, 22].filter((count) => !forms[`=${count}`]).map((count) => rules.select(count));
      for (const form of new Set(needed)) if (!forms[form]) yield `lacks the plural form ${form} of {${name}}`;
    }
  }
}

function* faults(language) {
  for (const part of parts()) {
    const [english, translated] = [readPart("en", part), readPart(language, part)];
    for (const fault of differences(Object.keys(english), Object.keys(translated), "key")) yield `${part} ${fault}`;
    for (const key of Object.keys(english).filter((each) => each in translated))
      for (const fault of new Set(messageFaults(english[key], translated[key], language))) yield `${key} ${fault}`;
  }
  const [names, cards] = [readJson("text/en.json"), readJson(`text/${language}.json`)];
  const ids = readJson("cards.json").map(({ id }) => id);
  for (const fault of differences(ids, Object.keys(cards), "card")) yield `the deck's text ${fault}`;
  for (const id of ids.filter((each) => each in cards)) {
    const wanted = ["description", ...Object.keys(names[id] ?? {})];
    for (const fault of differences(wanted, Object.keys(cards[id]), "field")) yield `card ${id} ${fault}`;
  }
}

for (const language of process.argv[2] ? [process.argv[2]] : languages().filter((each) => each !== "en")) {
  for (const fault of faults(language)) {
    process.stderr.write(`${language}: ${fault}\n`);
    process.exitCode = 1;
  }
}
