import type { ComponentChildren } from "preact";
import { language, lookUp, t } from "../kit";
import { dateOf, type Progress } from "../shell/progress";

export const MOST_CANDLES = 3;

export const candlesOf = ({ cases }: Progress) => Object.values(cases).reduce((sum, { candles }) => sum + candles, 0);

export const told = (number: number, part: "title" | "opening" | "rule" | "closing") =>
  lookUp(`story.${number}.${part}`) ?? "";

export const dayName = (day: number, dateStyle: "medium" | "full" = "medium") =>
  new Intl.DateTimeFormat(language, { dateStyle, timeZone: "UTC" }).format(dateOf(day));

/** A piece of the story. The catalogue has a line for each paragraph. */
export function Tale({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="solo-tale">
      {children}
      {text.split("\n").map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

export function Candles({ lit }: { lit: number }) {
  return (
    <span class="solo-candles" role="img" aria-label={t("story.candles", { count: lit })}>
      {Array.from({ length: MOST_CANDLES }, (_, index) => (
        <svg key={index} viewBox="0 0 20 44" class={index < lit ? "solo-lit" : ""} style={{ "--order": index }}>
          {index < lit && <path class="solo-flame" d="M10 1c1 5 4.5 8 4.5 12a4.5 5 0 0 1-9 0C5.5 9 9 6 10 1z" />}
          <path d="M9.4 16h1.2v5q2.4 0 4.4-1v19H20l-2 4H2l-2-4h5V20q2 1 4.4 1z" />
        </svg>
      ))}
    </span>
  );
}
