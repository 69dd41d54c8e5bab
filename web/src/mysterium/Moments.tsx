// What happens in passing: a free knock, a crow, somebody pointing. None of it holds up a move.
import { useEffect, useState } from "preact/hooks";
import { announce, t, toast, useChange, vibrate } from "../kit";
import { cardText } from "../pictures/names";
import { Card } from "./Card";
import { useGallery } from "./Gallery";
import { describe } from "./Painting";
import { Crow, Mark } from "./pieces";
import { isGhost, useSeance } from "./seance";
import * as sound from "./sounds";
import { CellContext } from "./Spread";

/** Seconds between cards that are turned together. */
const BEAT = 0.25;
const LINGER = 2.6;
/** Wide enough for a card that is pointed at to get its large picture. */
const POINTED_AT = { width: 300 };

/** A value that goes back to `null` after its `seconds`. */
function usePassing<T extends { seconds: number }>() {
  const [value, setValue] = useState<T | null>(null);
  useEffect(() => {
    if (!value) return;
    const timer = setTimeout(() => setValue(null), value.seconds * 1000);
    return () => clearTimeout(timer);
  }, [value]);
  return [value, setValue] as const;
}

export function Moments() {
  const { play } = useSeance();
  const dreaming = play.psychics.filter((psychic) => psychic.dreaming).length;
  useChange(dreaming, (now, before) => {
    if (now < before) return;
    sound.whisper();
    if (isGhost(play)) scrollTo(0, 0);
  });
  useChange(play.finale?.shown.length ?? 0, (now, before) => {
    for (let card = before; card < now && !play.ending; card++) sound.turnCard((card - before) * BEAT);
  });
  // What needs doing next is at the top, wherever the last move left the page.
  const scene = `${play.hour} ${play.finale || isGhost(play) || play.ending ? play.phase : ""}`;
  useChange(scene, () => scrollTo(0, 0));
  return (
    <div class="mys-moments">
      <Omen />
      <Pointing />
    </div>
  );
}

/** A free knock, or a crow. */
function Omen() {
  const { play } = useSeance();
  const [omen, setOmen] = usePassing<{ text: string; yes?: boolean; seconds: number }>();
  function tell(text: string, yes?: boolean) {
    setOmen({ text, yes, seconds: LINGER });
    (document.querySelector("dialog[open]:not(.mys-show)") ? toast : announce)(text);
  }
  useChange(play.knocks, () => {
    sound.knock(play.last_knock);
    vibrate(play.last_knock === 1 ? 60 : [60, 160, 60]);
    tell(t(play.last_knock === 1 ? "mysterium.knock.heard_1" : "mysterium.knock.heard_2"), play.last_knock === 1);
  });
  useChange(play.crows_used, () => {
    sound.caw();
    tell(t("mysterium.crow.flies"));
  });
  if (!omen) return null;
  return (
    <p
      key={`${play.knocks} ${play.crows_used}`}
      class={`mys-omen ${omen.yes === undefined ? "mys-omen-crow" : ""}`}
      aria-hidden="true"
    >
      {omen.yes === undefined ? <Crow /> : <Mark yes={omen.yes} />} {omen.text}
    </p>
  );
}

/** The latest spot that somebody else has pointed at, since its card may be small or out of sight. */
function Pointing() {
  const { view } = useSeance();
  const { spots, deck } = useGallery();
  const spot = spots.filter(({ member }) => member !== view.you).pop();
  const info = spot && deck[spot.card];
  const name = view.members.find(({ id }) => id === spot?.member)?.name ?? "";
  const card = cardText(spot?.card ?? "").label;
  const text = card ? t("mysterium.points_named", { name, card }) : t("mysterium.points", { name });
  useChange(spot, () => spot && info && announce(`${text} ${describe(deck, spot.card, info.kind)}`));
  if (!spot || !info) return null;
  return (
    <figure class="mys-pointing">
      <CellContext.Provider value={POINTED_AT}>
        <Card card={spot.card} kind={info.kind} />
      </CellContext.Provider>
      <figcaption>{text}</figcaption>
    </figure>
  );
}
