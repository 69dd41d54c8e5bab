// Fails if the built files, or the sources' use of the browser, need more than the oldest supported browsers have.
// `node build/check-browsers.js [FOLDER]` checks a folder's .css, .js and .ts files instead.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import process from "node:process";
import { PHONES, TV } from "./browsers.js";
import { cssUses, scriptUses, sourceUses } from "./features.js";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const WEB = join(import.meta.dirname, "..");

/** src/old/ supplies these. */
const POLYFILLED = [
  "css.properties.gap.flex_context",
  "javascript.builtins.Array.at",
  "javascript.builtins.Array.findLast",
  "javascript.builtins.Object.hasOwn",
  "javascript.builtins.String.at",
  "javascript.builtins.String.replaceAll",
];
/** Phones and computers must have these, but the TV's screens do without them. */
const NOT_ON_TV = [
  "css.properties.accent-color",
  "css.properties.aspect-ratio",
  "css.properties.overflow-wrap.anywhere",
  "css.properties.text-underline-offset",
  "css.selectors.focus-visible",
  "css.selectors.marker",
];
/** Nothing breaks without these: they are finish, or the code asks first. So does any use with `?.` or `typeof`. */
const OPTIONAL = [
  "api.Element.computedStyleMap",
  "api.Navigator.canShare",
  "api.Navigator.share",
  "api.StylePropertyMapReadOnly",
  "api.UserActivation",
  "api.WakeLock",
  "api.WakeLockSentinel",
  "css.at-rules.media.forced-colors",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.cursor",
  "css.properties.forced-color-adjust",
  "css.properties.overscroll-behavior",
  "css.properties.resize",
  "css.properties.scrollbar-color",
  "css.properties.text-size-adjust",
  "css.properties.text-wrap",
];

const entry = (feature) => feature.split(".").reduce((parent, name) => parent?.[name], data)?.__compat;

/** Whether this version has it, under its own name or under a prefix that the same rule also uses. */
function has(support, version, prefixes) {
  const number = (text) => parseFloat(String(text).replace("≤", ""));
  return [support].flat().some(({ version_added, flags, prefix, alternative_name }) => {
    const isNamed = !alternative_name && (!prefix || prefixes.includes(prefix));
    return isNamed && !flags && number(version_added) <= version;
  });
}

function lacking({ feature, prefixes = [] }) {
  const { support } = entry(feature) ?? {};
  const isIn = (features) => features.some((each) => `${feature}.`.startsWith(`${each}.`));
  if (!support || isIn(POLYFILLED) || isIn(OPTIONAL)) return [];
  return Object.entries(isIn(NOT_ON_TV) ? PHONES : { ...PHONES, ...TV })
    .filter(([browser, version]) => !has(support[browser], version, prefixes))
    .map(([browser, version]) => `${browser} ${version}`);
}

function files(folder, ending) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name));
}

function* uses(built, sources) {
  const scripts = files(built, /\.js$/);
  if (!scripts.length) throw new Error("Build the client first.");
  for (const file of files(built, /\.css$/)) yield* cssUses(file, readFileSync(file, "utf-8"), data);
  for (const file of scripts) yield* scriptUses(file, readFileSync(file, "utf-8"));
  // The site's worker needs what Pyodide does. Where it fails, its page says that the browser is too old.
  const forAll = files(sources, /\.tsx?$/).filter((file) => !file.includes(join("site", "worker")));
  yield* sourceUses(forAll, join(WEB, "tsconfig.json"), data);
}

const [built = join(WEB, "../src/parlour/static"), sources = process.argv[2] ?? join(WEB, "src")] =
  process.argv.slice(2);
const faults = new Set();
for (const use of uses(built, sources)) {
  const browsers = lacking(use).join(", ");
  if (browsers) faults.add(`${relative(WEB, use.where)}: ${use.feature} is not in ${browsers}\n`);
}
for (const feature of [...POLYFILLED, ...NOT_ON_TV, ...OPTIONAL])
  if (!entry(feature)) faults.add(`There is no ${feature}\n`);
process.stderr.write([...faults].join(""));
process.exitCode = faults.size ? 1 : 0;
