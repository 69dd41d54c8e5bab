// The verdicts and the unmasking, played over the whole screen. Every screen starts on the same view and keeps the
// same time, so phones and the TV tell it together. The game never waits for it.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce, Sheet, t, useTable } from "../../kit";
import { Still } from "../Gallery";
import { useKeptFocus } from "../Screen";
import { useSeance } from "../seance";
import { type Beat, ReplayContext } from "./beats";
import { unmaskingBeats } from "./unmasking";
import { verdictBeats } from "./verdicts";

export function Show({ children }: { children: ComponentChildren }) {
  const seance = useSeance();
  const { play, view, players, signal } = seance;
  const { isTv } = useTable();
  const unmasked = play.ending && play.finale;
  const beats = unmasked ? unmaskingBeats(seance, unmasked) : verdictBeats(seance);
  // What happened before this page was loaded is not shown again.
  const [past, setPast] = useState(() => beats.map(({ key }) => key));
  const [skipped, setSkipped] = useState<string[]>([]);
  const [latest, setLatest] = useState<string>();
  const wanted = beats.filter(({ acts }) => !skipped.includes(acts[0] ?? ""));
  const beat = wanted.find(({ key }) => !past.includes(key));

  useEffect(() => {
    if (!beat) return;
    beat.sound?.();
    if (beat.said) announce(beat.said);
    setLatest(beat.key);
    const timer = setTimeout(() => setPast((keys) => [...keys, beat.key]), beat.seconds * 1000);
    return () => clearTimeout(timer);
  }, [beat?.key]);

  // A bot ghost's next verdict is a moment away, so the last one stays up. Alone with bots, a skip hurries it too.
  const isKnocking = play.phase === "verdicts" && play.bots.includes(play.ghost) && !view.paused;
  const isAlone = play.seat !== null && players.every((member) => member.bot || member.id === view.you);
  const isHurried = isKnocking && isAlone && !beat && skipped.includes(`hour ${play.hour}`);
  useEffect(() => {
    if (isHurried) signal({ type: "hurry" });
  }, [isHurried, play.verdicts.length]);
  const shown = beat ?? (isKnocking ? wanted.find(({ key }) => key === latest) : undefined);

  const skip = ({ acts }: Beat) => setSkipped([...skipped, ...acts]);
  useKeptFocus();
  return (
    <ReplayContext.Provider value={() => (setPast([]), setSkipped([]))}>
      {children}
      {shown && (
        <Sheet
          size="full"
          class="mys-show"
          title={t(unmasked ? "mysterium.show.unmasking" : "mysterium.show.verdicts")}
          onClose={() => skip(shown)}
        >
          {/* The second half of a double tap on the button that began it is no wish to skip. */}
          <div class="mys-curtain" onClick={({ detail }) => !isTv && detail < 2 && skip(shown)}>
            <Still>{shown.scene}</Still>
            {!isTv && <p class="mys-skip">{t("mysterium.show.skip")}</p>}
          </div>
        </Sheet>
      )}
    </ReplayContext.Provider>
  );
}
