import "./styles/index.css";
import { render } from "preact";
import { backend } from "./kit/backend";
import { unlockSound } from "./kit/sound";
import { App } from "./shell/App";
import { followKeyboard } from "./shell/keyboard";
import { ignoreStrayDoubleTaps } from "./shell/taps";
import { language, LANGUAGES, loadText, t } from "./text";

// The server's base is relative, so it would move with each change of address.
document.querySelector("base")?.setAttribute("href", document.baseURI);

for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, unlockSound, { capture: true });
ignoreStrayDoubleTaps();
followKeyboard();

const app = document.getElementById("app");
const polyfills = "findLast" in Array.prototype || import("./old");
void Promise.all([loadText("shell"), backend.local && loadText("site"), polyfills]).then(() => {
  document.documentElement.lang = language;
  document.documentElement.classList.toggle("rare-letters", LANGUAGES[language]?.hasRareLetters);
  document.dir = t("app.direction");
  if (app) render(<App />, app);
});
