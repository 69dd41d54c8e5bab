// The middle of the table, which everyone sees, and the moments staged on it.
import "./cloth.css";
import { useEffect, useState } from "preact/hooks";
import { Countdown, t, useCountdown } from "../kit";
import type { ClockView } from "../shell/protocol";
import { Glyph } from "./art/Glyph";
import { Wheel } from "./art/Wheel";
import { Chain } from "./Chain";
import { cues } from "./cues";
import { nameOf, type PublicProps } from "./play";
import type { Explained } from "./Why";

const BEATS = 3;
const SPARKS = 14;

export function Cloth({ onWhy, ...table }: PublicProps & { onWhy?: (explained: Explained) => void }) {
  const { play, clock } = table.view;
  const { turn, phase } = play;
  const isMeld = phase === "result" && play.ending === "meld";
  return (
    <section class={`md-cloth md-cloth-${isMeld ? "meld" : phase}`} aria-label={t("medium.table")}>
      <div class="md-velvet">
        <Wheel />
        {isMeld && <Sparks />}
      </div>
      <Chain key={turn.number} turn={turn} players={table.players} live={play} onWhy={onWhy} />
      {phase === "countdown" && <Beats clock={clock} />}
      <div class="md-hem">
        {phase === "result" ? (
          <p class={`md-banner ${isMeld ? "md-banner-meld" : ""}`}>{t(`medium.banner.${play.ending ?? "miss"}`)}</p>
        ) : clock && (clock.kind === "think" || clock.kind === "vote" || play.held_for) ? (
          <span class="md-notice">
            <Countdown clock={clock} />
          </span>
        ) : (
          turn.cleared !== null &&
          phase === "cards" && (
            <p class="md-notice">
              <Glyph name="clear" /> {t("medium.cleared", { name: nameOf(table, turn.cleared) })}
            </p>
          )
        )}
      </div>
    </section>
  );
}

/** Three, two, one, in time with the server's pause. */
function Beats({ clock }: { clock: ClockView | null }) {
  const [, redraw] = useState({});
  const left = useCountdown(clock) ?? 0;
  const length = (clock?.seconds ?? BEATS) / BEATS;
  const beat = Math.min(BEATS, Math.max(1, Math.ceil(left / length)));
  useEffect(() => cues.beat(beat), [beat]);
  useEffect(() => {
    if (beat === 1 || !clock?.running) return;
    const timer = setTimeout(() => redraw({}), (left - (beat - 1) * length) * 1000 + 5);
    return () => clearTimeout(timer);
  });
  return (
    <div class="md-beats" aria-hidden="true">
      <span key={beat}>{beat}</span>
    </div>
  );
}

function Sparks() {
  return (
    <div class="md-sparks">
      {Array.from({ length: SPARKS }, (_, index) => (
        <span key={index} style={{ "--angle": `${(index * 360) / SPARKS}deg`, "--far": 0.6 + (index % 3) * 0.25 }}>
          <Glyph name="spark" />
        </span>
      ))}
    </div>
  );
}
