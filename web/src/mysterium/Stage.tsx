import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useChange, useSignals, useTable } from "../kit";
import { useDraft } from "./draft";
import { Gallery, type Spot } from "./Gallery";
import { Moments } from "./Moments";
import { type Props, SeanceContext } from "./seance";
import { Show } from "./show/Show";

const SPOT_MS = 7000;

/** Gives a phone's or a TV's screen the game, its pictures and its passing moments. */
export function Stage({ game, children }: { game: Props; children: ComponentChildren }) {
  const { view, players, signal } = game;
  const { play } = view;
  const { isTv } = useTable();
  const [draft, redraft] = useDraft(view);
  const [spots, setSpots] = useState<Spot[]>([]);
  useSignals(({ member, gesture }) => {
    if (gesture.type !== "point") return;
    const spot = { ...gesture, member };
    setSpots((all) => [...all.filter((other) => other.member !== member), spot]);
    setTimeout(() => setSpots((all) => all.filter((other) => other !== spot)), SPOT_MS);
  });

  const lastLine = view.chat[view.chat.length - 1]?.id ?? 0;
  const [saidBefore, setSaidBefore] = useState(lastLine);
  useChange(play.hour, () => setSaidBefore(lastLine));
  const talk = view.chat.filter(({ id }) => id > saidBefore);

  const names = players.map((member) => member.name);
  return (
    <SeanceContext.Provider value={{ ...game, play, names, talk, draft, redraft }}>
      <Gallery
        scene={`${view.match} ${play.hour} ${play.phase === "guesses" ? "visions" : play.phase}`}
        still={isTv}
        spots={spots}
        point={view.may_speak && view.you !== null ? (spot) => signal({ type: "point", ...spot }) : undefined}
      >
        <Show>{children}</Show>
        <Moments />
      </Gallery>
    </SeanceContext.Provider>
  );
}
