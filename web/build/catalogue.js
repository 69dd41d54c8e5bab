// Compiles the ICU messages in src/text/LANGUAGE/PART/*.json, so that the page needs no parser.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

const ROOT = join(import.meta.dirname, "../src/text");
const INDEX = "virtual:catalogue";

function folders(path) {
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
}

export const languages = () => folders(ROOT);
export const parts = () => folders(join(ROOT, "en"));

/** A message as the `Piece`s of src/text/format.ts. */
function compile(elements, counted) {
  return elements.map((element) => {
    if (element.type === TYPE.literal) return element.value;
    if (element.type === TYPE.pound) return [counted];
    if (element.type === TYPE.argument) return [element.value];
    if (!element.options || element.offset) throw new Error("use only {name}, plural, selectordinal and select");
    const inside = element.pluralType ? element.value : counted;
    const forms = Object.entries(element.options).map(([form, { value }]) => [form, compile(value, inside)]);
    return [element.value, element.pluralType ?? "select", Object.fromEntries(forms)];
  });
}

export function readPart(language, part) {
  const folder = join(ROOT, language, part);
  const messages = (existsSync(folder) ? readdirSync(folder) : []).flatMap((file) =>
    Object.entries(JSON.parse(readFileSync(join(folder, file), "utf-8"))).map(([key, message]) => {
      try {
        return [key, compile(parse(message, { ignoreTag: true }))];
      } catch (cause) {
        throw new Error(`${language}/${part}/${file}, ${key}: ${cause.message}`, { cause });
      }
    }),
  );
  return Object.fromEntries(messages);
}

function loaders(language) {
  return parts().map((part) => `${part}: () => import("${INDEX}/${language}/text-${language}-${part}")`);
}

function about(language) {
  const shell = readPart(language, "shell");
  const hasRareLetters = /(?![Œœ])[\u0100-\u1fff]/u.test(JSON.stringify(shell));
  return [language, { name: shell["app.language"]?.join("") ?? language, hasRareLetters }];
}

function index() {
  return `export default {${languages().map((each) => `"${each}": {${loaders(each)}}`)}};
    export const LANGUAGES = ${JSON.stringify(Object.fromEntries(languages().map(about)))};`;
}

export const catalogue = {
  name: "catalogue",
  resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
  load(id) {
    if (id === `\0${INDEX}`) return index();
    if (!id.startsWith(`\0${INDEX}/`)) return null;
    const [language, part] = [id.split("/")[1], id.split("-").pop()];
    // A translation that is still being written plays, with English in its gaps.
    const messages = { ...readPart("en", part), ...readPart(language, part) };
    return `export default ${JSON.stringify(messages)}`;
  },
};
