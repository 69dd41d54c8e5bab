// What a list makes: its cards, and what was left out and why.
import { t, useAnnounce } from "../kit";
import { botsAreLost, type Reading } from "./reading";

const DROPPED_SHOWN = 30;

export function Preview({ reading: { words, dropped, readable } }: { reading: Reading }) {
  const cards = t("words.cards", { count: words.length });
  const leftOut = dropped.length ? t("words.dropped", { count: dropped.length }) : "";
  useAnnounce(`${cards} ${leftOut}`);
  return (
    <div class="ow-preview">
      <p class="ow-count">
        <strong>{cards}</strong> <span class="soft">{leftOut}</span>
      </p>
      <ul class="ow-cards" aria-label={t("words.cards.show")} tabIndex={0}>
        {words.map((word) => (
          <li key={word} dir="auto">
            {word}
          </li>
        ))}
      </ul>
      {dropped.length > 0 && (
        <ul class="ow-dropped" aria-label={leftOut} tabIndex={0}>
          {dropped.slice(0, DROPPED_SHOWN).map(({ entry, line, reason, kept }, place) => (
            <li key={place}>
              <s dir="auto">{entry}</s>{" "}
              <span class="soft">{t(`words.dropped.${reason}`, { line, kept: kept ?? "" })}</span>
            </li>
          ))}
          {dropped.length > DROPPED_SHOWN && (
            <li class="soft">{t("words.dropped.more", { count: dropped.length - DROPPED_SHOWN })}</li>
          )}
        </ul>
      )}
      {botsAreLost(readable) && <p class="ow-warning">{t("words.unknown")}</p>}
    </div>
  );
}
