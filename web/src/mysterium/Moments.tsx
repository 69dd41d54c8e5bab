// What happens in passing: knocks, verdicts, the clock, a crow, somebody pointing. None of it holds up a move.
import { useEffect, useState } from "preact/hooks";
import { announce, Emblem, Name, t, toast, useChange, vibrate } from "../kit";

import { Card, Slot } from "./Card";
import { Stamp } from "./Circle";
import { kindAt } from "./deck";
import { useGallery } from "./Gallery";
import { Painting } from "./Painting";
import { Clock, Crow, Mark, Pawn } from "./pieces";
import type { Verdict } from "./protocol";
import { isGhost, isOver, psychicName, roman, useSeance } from "./seance";
import * as sound from "./sounds";

/** Seconds between verdicts that arrive together, and between cards that are turned together. */
const BEAT = 0.6;
const LINGER = 2.6;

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
    for (let card = before; card < now && !isOver(play); card++) sound.turnCard((card - before) * BEAT);
  });
  useChange(play.phase, (phase) => {
    if (isOver(play)) sound.unmask(phase === "won");
  });
  // What needs doing next is at the top, wherever the last move left the page.
  const scene = `${play.hour} ${play.finale || isGhost(play) || isOver(play) ? play.phase : ""}`;
  useChange(scene, () => scrollTo(0, 0));
  return (
    <div class="mys-moments">
      <Verdicts />
      <Omen />
      <Pointing />
    </div>
  );
}

function Verdicts() {
  const { play, names } = useSeance();
  const { verdicts } = play;
  const [showing, setShowing] = usePassing<{ from: number; seconds: number }>();
  const hour = verdicts[0]?.hour ?? 0;
  const ended = play.phase !== "verdicts";

  useChange(`${hour} ${verdicts.length}`, (_, before) => {
    const [hourBefore, told = 0] = before.split(" ").map(Number);
    const from = hourBefore === hour ? told : 0;
    const fresh = verdicts.slice(from);
    if (!fresh.length) return setShowing(null);
    fresh.forEach(({ psychic, right }, place) => {
      sound.knock(right ? 1 : 2, place * BEAT);
      if (play.psychics[psychic]?.seat === play.seat) vibrate(right ? 60 : [60, 160, 60]);
      const name = psychicName(play.psychics, names, psychic);
      announce(t(right ? "mysterium.verdict.told_yes" : "mysterium.verdict.told_no", { name }));
    });
    if (play.hour > hour) sound.strike(play.hour, fresh.length * BEAT);
    setShowing({ from, seconds: isGhost(play) ? LINGER : fresh.length * BEAT + LINGER });
  });

  // The ghost knows the verdicts, and has the next visions to give.
  const listed = isGhost(play) ? [] : verdicts;
  if (!showing || isOver(play) || (!listed.length && !ended)) return null;
  const delay = (place: number) => ({ "--delay": `${Math.max(0, place - showing.from) * BEAT}s` });
  return (
    <div class="mys-verdicts" aria-hidden="true" onClick={() => setShowing(null)}>
      {listed.length > 0 && (
        <ul class="mys-verdict-list">
          {listed.map((verdict, place) => (
            <li key={verdict.psychic} style={delay(place)}>
              <Told verdict={verdict} />
            </li>
          ))}
        </ul>
      )}
      {ended && (
        <p class="mys-strike" style={delay(listed.length)}>
          <Clock hour={play.hour} />
          {play.finale ? t("mysterium.finale_begins") : t("mysterium.strikes", { hour: roman(play.hour) })}
        </p>
      )}
    </div>
  );
}

function Told({ verdict: { psychic, stage, guess, right, tokens } }: { verdict: Verdict }) {
  const { play, names } = useSeance();
  const paid = tokens.filter(({ agrees }) => agrees === right);
  return (
    <>
      <Slot kind={kindAt(stage)}>
        <span class="mys-painting">{guess && <Painting card={guess} kind={kindAt(stage)} />}</span>
        <Stamp right={right} />
      </Slot>
      <span class="mys-sitter-name">
        <Pawn psychics={play.psychics} index={psychic} />
        <Name>{psychicName(play.psychics, names, psychic)}</Name>
      </span>
      {paid.length > 0 && (
        <span class="mys-tokens mys-paid">
          {paid.map(({ owner }) => (
            <Emblem key={owner} seat={play.psychics[owner]?.seat} />
          ))}
          {t("mysterium.token.paid")}
        </span>
      )}
    </>
  );
}

/** A free knock, or a crow. */
function Omen() {
  const { play } = useSeance();
  const [omen, setOmen] = usePassing<{ text: string; yes?: boolean; seconds: number }>();
  function tell(text: string, yes?: boolean) {
    setOmen({ text, yes, seconds: LINGER });
    (document.querySelector("dialog[open]") ? toast : announce)(text);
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
    <p key={`${play.knocks} ${play.crows_used}`} class="mys-omen" aria-hidden="true">
      {omen.yes === undefined ? <Crow /> : <Mark yes={omen.yes} />} {omen.text}
    </p>
  );
}

/** The latest spot that somebody else has pointed at, since its card may be small or out of sight. */
function Pointing() {
  const { view } = useSeance();
  const { spots, deck } = useGallery();
  const spot = spots.findLast(({ member }) => member !== view.you);
  const info = spot && deck[spot.card];
  const text = t("mysterium.points", { name: view.members.find(({ id }) => id === spot?.member)?.name ?? "" });
  useChange(spot, () => info && announce(`${text} ${info.description}`));
  if (!spot || !info) return null;
  return (
    <figure class="mys-pointing">
      <Card card={spot.card} kind={info.kind} sharp />
      <figcaption>{text}</figcaption>
    </figure>
  );
}
