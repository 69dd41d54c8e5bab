import { readdirSync, readFileSync } from "node:fs";
import { URL } from "node:url";
import { defineConfig } from "vite";
import { lowerCss, TARGET, tooOld } from "./build/browsers.js";
import { catalogue } from "./build/catalogue.js";

const here = (path) => new URL(path, import.meta.url);

function licenceOf(name) {
  const file = readdirSync(here(`node_modules/${name}`)).find((each) => /licen[cs]e/i.test(each));
  return `${name}\n\n${readFileSync(here(`node_modules/${name}/${file}`), "utf-8")}`;
}

function ownNotices() {
  const inPackage = readdirSync(here("../src/parlour"), { recursive: true }).filter((path) =>
    path.endsWith("NOTICE.txt"),
  );
  const paths = [
    "../LICENSE",
    "../NOTICE.txt",
    "NOTICE.txt",
    ...inPackage.sort().map((path) => `../src/parlour/${path}`),
  ];
  return paths.map((path) => readFileSync(here(path), "utf-8"));
}

/** The data, fonts and libraries may be passed on only with their licences. */
const licences = {
  name: "licences",
  generateBundle() {
    const { dependencies } = JSON.parse(readFileSync(here("package.json"), "utf-8"));
    const notices = [...ownNotices(), ...Object.keys(dependencies).map(licenceOf)];
    this.emitFile({ type: "asset", fileName: "licences.txt", source: notices.join("\n\n\n") });
  },
};

export default defineConfig({
  // The server names the real base in <base href>, so one build serves any sub-path.
  base: "./",
  plugins: [catalogue, licences, tooOld],
  css: { postcss: { plugins: [lowerCss] } },
  build: {
    outDir: "../src/parlour/static",
    emptyOutDir: true,
    target: TARGET,
    // The content security policy allows no fonts from data: URLs.
    assetsInlineLimit: 0,
  },
});
