import { Icon, language, t } from "../kit";
import { chooseLanguage, LANGUAGES } from "../text";

/** Each language is listed by its own name, so that someone who can't read this one finds theirs. */
export function LanguagePicker() {
  return (
    <label class="language-picker">
      <Icon name="globe" />
      <select
        class="input"
        aria-label={t("app.choose_language")}
        value={language}
        onChange={(event) => chooseLanguage(event.currentTarget.value)}
      >
        {Object.entries(LANGUAGES).map(([code, { name }]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
