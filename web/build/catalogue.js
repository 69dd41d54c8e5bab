// Compiles the ICU messages in src/text/LANGUAGE/PART/*.json, so that the page needs no parser.
import { readdirSync, readFileSync } from "node:fs";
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
  const messages = readdirSync(folder).flatMap((file) =>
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

export const catalogue = {
  name: "catalogue",
  resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
  load(id) {
    if (id === `\0${INDEX}`) return `export default {${languages().map((each) => `"${each}": {${loaders(each)}}`)}}`;
    if (!id.startsWith(`\0${INDEX}/`)) return null;
    const messages = readPart(id.split("/")[1], id.split("-").pop());
    return `export default ${JSON.stringify(messages)}`;
  },
};
