import type { ComponentChildren } from "preact";
import { t } from "../../kit";

interface SceneProps {
  /** Gives the light its colour, and the cards their movement. */
  mood?: "knock" | "yes" | "no";
  above: ComponentChildren;
  below?: ComponentChildren;
  children: ComponentChildren;
}

/** Pictures between two lines of words, whose room stays the same from beat to beat. */
export function Scene({ mood, above, below, children }: SceneProps) {
  return (
    <div class={`mys-scene ${mood ? `mys-scene-${mood}` : ""}`}>
      <div class="mys-above">{above}</div>
      {children}
      <div class="mys-below">{below}</div>
    </div>
  );
}

/** The ghost knocks once, and everybody waits to hear whether it will knock again. */
export function Knocks({ mood }: Pick<SceneProps, "mood">) {
  return (
    <p class="mys-knocks">
      {mood && <span>{t("mysterium.show.knock")}</span>} {mood === "no" && <span>{t("mysterium.show.knock")}</span>}
    </p>
  );
}
