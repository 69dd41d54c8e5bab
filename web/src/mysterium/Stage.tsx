import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useChange, useSignals, useTable } from "../kit";
import { Gallery, type Spot } from "./Gallery";
import { Moments } from "./Moments";
import { isOpen, type Props, SeanceContext } from "./seance";

const SPOT_MS = 7000;

/** Gives a phone's or a TV's screen the game, its pictures and its passing moments. */
export function Stage({ game, children }: { game: Props; children: ComponentChildren }) {
  const { view, players, signal } = game;
  const { play } = view;
  const { isTv } = useTable();
  const [picks, setPicked] = useState<string[]>([]);
  const [spots, setSpots] = useState<Spot[]>([]);
  useSignals(({ member, gesture }) => {
    if (gesture.type !== "point") return;
    const spot = { ...gesture, member };
    setSpots((all) => [...all.filter((other) => other.member !== member), spot]);
    setTimeout(() => setSpots((all) => all.filter((other) => other !== spot)), SPOT_MS);
  });

  // A card that has left the hand must not come back picked, when the discards are shuffled.
  const picked = picks.filter((card) => play.hand.includes(card));
  if (picked.length < picks.length) setPicked(picked);

  const lastLine = view.chat.at(-1)?.id ?? 0;
  const [saidBefore, setSaidBefore] = useState(lastLine);
  useChange(play.hour, () => setSaidBefore(lastLine));
  const talk = view.chat.filter(({ id }) => id > saidBefore);

  const names = players.map((member) => member.name);
  return (
    <SeanceContext.Provider value={{ ...game, play, names, talk, picked, setPicked }}>
      <Gallery
        code={view.code}
        version={view.deck?.id ?? ""}
        scene={`${view.match} ${play.hour} ${isOpen(play) ? "open" : play.phase}`}
        still={isTv}
        spots={spots}
        point={view.may_speak && view.you !== null ? (spot) => signal({ type: "point", ...spot }) : undefined}
      >
        {children}
        <Moments />
      </Gallery>
    </SeanceContext.Provider>
  );
}
