import "./result.css";
import { t } from "../kit";
import { Card, Token } from "./pieces";
import { ATTEMPTS, leastPoints } from "./play";

const SECTIONS = {
  words: ["free", "banned", "silence", "guess"],
  matching: ["judge", "close", "appeal", "alone"],
  end: ["balls", "score"],
  ways: ["two", "teams", "aloud", "short"],
  esp: ["cards", "link", "clear"],
} as const;

export function Rules() {
  return (
    <>
      <p>{t("medium.rules.idea")}</p>
      <figure class="md-example">
        <Card word={t("medium.rules.example.a")} />
        <Card word={t("medium.rules.example.b")} />
        <figcaption>{t("medium.rules.example")}</figcaption>
      </figure>
      <h2>{t("medium.rules.turn")}</h2>
      <ol>
        {(["cards", "word", "again", "next"] as const).map((step) => (
          <li key={step}>{t(`medium.rules.turn.${step}`)}</li>
        ))}
      </ol>
      <ul class="md-piles">
        {ATTEMPTS.map((attempt) => (
          <li key={attempt}>
            <Token attempt={attempt} />
            <b>{t(`medium.attempt.${attempt}`)}</b>
            {t("medium.rules.worth", { least: leastPoints(attempt), most: leastPoints(attempt) + 1 })}
          </li>
        ))}
      </ul>
      {(Object.keys(SECTIONS) as (keyof typeof SECTIONS)[]).map((section) => (
        <section key={section}>
          <h2>{t(`medium.rules.${section}`)}</h2>
          {SECTIONS[section].map((rule) => (
            <p key={rule}>{t(`medium.rule.${rule}`)}</p>
          ))}
        </section>
      ))}
    </>
  );
}
