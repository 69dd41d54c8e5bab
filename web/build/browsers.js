// The oldest browsers that the client supports, and the build's part in that.
import { list } from "postcss";
import { languages, readPart } from "./catalogue.js";

/** Those of March 2022. The names are @mdn/browser-compat-data's. */
export const PHONES = { safari: 15.4, safari_ios: 15.4, chrome: 99, chrome_android: 99, firefox: 98 };
/** LG's of 2021. */
export const TV = { chrome: 79 };
export const TARGET = [`chrome${TV.chrome}`, `firefox${PHONES.firefox}`, `safari${PHONES.safari}`, "ios15.4"];

function longhands(name, [first, second = first, third = first, fourth = second]) {
  if (name === "inset") return { top: first, right: second, bottom: third, left: fourth };
  if (/^(margin|padding)-(inline|block)$/.test(name)) return { [`${name}-start`]: first, [`${name}-end`]: second };
}

/** What Vite's Lightning CSS doesn't lower: shorthands that hold a `var()`, `dvh` and a flex box's `end`. */
export const lowerCss = {
  postcssPlugin: "lower-css",
  Once(root) {
    root.walkDecls((declaration) => {
      const { prop, value } = declaration;
      if (prop !== "--dvh") declaration.value = value.replace(/([\d.]+)dvh\b/g, "calc($1 * var(--dvh))");
      if (/^(align|justify)-(content|items|self)$/.test(prop))
        declaration.value = value.replace(/^(start|end)$/, "flex-$1");
      const parts = longhands(prop, list.space(declaration.value));
      if (parts)
        declaration.replaceWith(Object.entries(parts).map(([prop, value]) => declaration.clone({ prop, value })));
    });
  },
};

/** Runs in the page before the client, in any browser at all, so it is written in ES5. */
function turnAway(messages) {
  /* global window, document, navigator, CSS */
  // Safari got the first in 15.4 and Firefox in 98. Chromium got the second in 79.
  if (window.HTMLDialogElement && window.CSS && CSS.supports("width", "min(1px, 1em)")) return;
  var language = (navigator.language || "").split("-")[0];
  var message = document.createElement("p");
  message.id = "too-old";
  message.lang = messages[language] ? language : "en";
  message.textContent = messages[message.lang];
  document.body.replaceChild(message, document.getElementById("app"));
}

/** An older browser can't run the client, so its message comes in a script of its own, in every language. */
export const tooOld = {
  name: "too-old",
  apply: "build",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const messages = languages().map((each) => [each, readPart(each, "shell")["app.too_old"]?.join("")]);
      const source = `(${String(turnAway).replace(/^\s*\/[/*].*\n/gm, "")})(${JSON.stringify(Object.fromEntries(messages))})`;
      const file = this.getFileName(this.emitFile({ type: "asset", name: "too-old.js", source }));
      const page = bundle["index.html"];
      page.source = page.source.replace("<script", `<script defer src="./${file}"></script>\n    <script`);
    },
  },
};
