// What is heard, announced or staged when the table changes. A reload replays none of it, and none of it takes a tap.
import { useEffect, useState } from "preact/hooks";
import { announce, sounds, t, useChange } from "../kit";
import { Ball } from "./art/Ball";
import { cues } from "./cues";
import { verdictText } from "./appeals";
import { ATTEMPTS, BALLS, lastAttempt, lastRevealed, nameOf, type PublicProps } from "./play";

const OMEN_MS = 2400;

export function Moments(table: PublicProps) {
  const { play } = table.view;
  const revealed = lastRevealed(play);
  const attempt = lastAttempt(revealed);
  const reveal = revealed ? revealed.number * ATTEMPTS.length + revealed.attempts.length : 0;
  const isMeld = play.ending === "meld";

  useChange(reveal, (now, before) => {
    if (now < before) return announce(t("medium.record.undone"));
    const lines = attempt?.said
      .filter(({ word, cut_off }) => word !== "" && !cut_off)
      .map(({ seat, word }) =>
        t(word ? "medium.said" : "medium.said_nothing", { name: nameOf(table, seat), word: word ?? "" }),
      );
    if (lines?.length) announce(lines.join(" "));
    cues.flip();
    if (!isMeld && play.phase !== "vote") cues.miss();
  });
  useChange(isMeld && reveal, (meld) => meld && cues.meld());
  useChange(attempt?.verdicts.length ?? 0, (count, before) => {
    const verdict = attempt?.verdicts[count - 1];
    if (verdict && count > before) announce(verdictText(verdict, nameOf(table, verdict.seats[0])));
  });
  useChange(play.turn.cards.length, (count) => count > 0 && sounds.card());
  useChange(play.turn.linker, (seat) => noteEsp("medium.linked", seat));
  useChange(play.turn.cleared, (seat) => noteEsp("medium.cleared", seat));
  useChange(play.phase === "over", sounds.success);

  function noteEsp(key: "medium.linked" | "medium.cleared", seat: number | null) {
    if (seat === null) return;
    announce(t(key, { name: nameOf(table, seat) }));
    cues.esp();
  }

  return <Omen drawn={play.balls} isOver={play.phase === "over"} />;
}

/** The crystal ball rises over the table, and cracks or shatters. */
function Omen({ drawn, isOver }: { drawn: number; isOver: boolean }) {
  const [shown, setShown] = useState(0);
  const words = t(drawn < BALLS ? "medium.ball.cracks" : isOver ? "medium.ball.ends" : "medium.ball.shatters");
  useChange(drawn, () => {
    setShown(drawn);
    announce(words);
    cues[drawn < BALLS ? "crack" : "shatter"]();
  });
  useEffect(() => {
    const timer = setTimeout(() => setShown(0), OMEN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  return (
    <div key={shown} class="md-omen" aria-hidden="true">
      <Ball drawn={shown} staged />
      <p>{words}</p>
    </div>
  );
}
