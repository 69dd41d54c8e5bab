// Only the reader's language is kept. One that is chosen offline can't be shown, so the page goes back to that one.
import { language, load, loadText, save, t, toast } from "../kit";
import { chooseLanguage } from "../text";
import { listeners, state } from "./link";

listeners.add(() => {
  if (state().kept === 100 && load("kept_language", "") !== language) save("kept_language", language);
});

loadText("site").then(
  () => {
    if (load("language_missed", false)) toast(t("refusal.not_downloaded"));
    save("language_missed", null);
  },
  () => {
    const kept = load("kept_language", language);
    if (kept !== language && save("language_missed", true)) chooseLanguage(kept);
  },
);
