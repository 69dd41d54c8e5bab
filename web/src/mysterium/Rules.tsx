import { Fragment } from "preact";
import { t } from "../kit";

const CHAPTERS = ["idea", "hour", "clairvoyancy", "finale", "small", "difficulty"] as const;

/** In the catalogue, a line break ends a paragraph or a ruling. */
export function Rules() {
  return (
    <>
      {CHAPTERS.map((chapter) => (
        <Fragment key={chapter}>
          <h2>{t(`mysterium.rules.${chapter}_title`)}</h2>
          {t(`mysterium.rules.${chapter}`)
            .split("\n")
            .map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
        </Fragment>
      ))}
      <h2>{t("mysterium.rules.rulings_title")}</h2>
      <ul>
        {t("mysterium.rules.rulings")
          .split("\n")
          .map((ruling) => (
            <li key={ruling}>{ruling}</li>
          ))}
      </ul>
      <p class="soft small">{t("mysterium.rules.credit")}</p>
    </>
  );
}
