// A player's screen, and a latecomer's.
import "./table.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Hint, Sheet, t, useChange } from "../kit";
import { Chain } from "./Chain";
import { Cloth } from "./Cloth";
import { Dock, hasCardToPlay } from "./Dock";
import { GuessBox, GuessResult } from "./Guess";
import { Hand } from "./Hand";
import { Moments } from "./Moments";
import type { TableProps } from "./play";
import type { PlayView, Turn } from "./protocol";
import { Result } from "./Result";
import { OwnPoints, Progress, Scores } from "./Standing";
import { Why, type Explained } from "./Why";
import { WordBox } from "./WordBox";

export function Table(table: TableProps) {
  return (
    <>
      {table.view.play.phase === "over" ? <Result {...table} /> : <Playing {...table} />}
      <Moments {...table} />
    </>
  );
}

function Playing(table: TableProps) {
  const { play } = table.view;
  const { turn, seat, hand, last } = play;
  const [lifted, setLifted] = useState<string>();
  // These two keep what they show, so that it can be read while play goes on.
  const [explained, setExplained] = useState<Explained | null>(null);
  const [lookingBack, setLookingBack] = useState<Turn | null>(null);
  const root = useKeptFocus();

  const laying = table.pending.find((action) => action.type === "play_card");
  const card = hand.find((each) => each === (laying?.card ?? lifted));
  const takesWords = seat !== null && !turn.spoken && ["think", "countdown", "vote"].includes(play.phase);
  const isTyping = takesWords && play.speakers.includes(seat);
  const hint = hintFor(play);
  const tip = hint && (
    <Hint key={hint} id={`medium.${hint}`}>
      {t(`medium.hint.${hint}`)}
    </Hint>
  );
  // A keyboard pushes the table out of sight. It comes back with the result, and with one's next card.
  useChange(isTyping || hasCardToPlay(play), () => scrollTo({ top: 0, behavior: "instant" }));
  return (
    <div ref={root} class="md-table" tabIndex={-1}>
      <div class="md-top">
        <Progress play={play} />
        <OwnPoints {...table} />
      </div>
      <div class="md-middle">
        <Cloth {...table} onWhy={setExplained} />
        <GuessResult {...table} />
        {takesWords && (isTyping ? <WordBox {...table} /> : <GuessBox {...table} />)}
        {isTyping && tip}
        {hand.length > 0 && (
          <Hand
            cards={hand}
            chosen={card === undefined ? [] : [card]}
            resting={!hasCardToPlay(play)}
            onChoose={setLifted}
          />
        )}
        {!isTyping && tip}
      </div>
      <Dock {...table} card={card} isTyping={isTyping} />
      <div class="md-aside">
        <Scores {...table} />
        {last && (
          <Button kind="quiet" icon="again" onClick={() => setLookingBack(last)}>
            {t("medium.last_turn")}
          </Button>
        )}
      </div>
      {lookingBack && (
        <Sheet title={t("medium.turn", { number: lookingBack.number + 1 })} onClose={() => setLookingBack(null)}>
          <Chain turn={lookingBack} players={table.players} onWhy={setExplained} />
        </Sheet>
      )}
      {explained && <Why {...explained} onClose={() => setExplained(null)} />}
    </div>
  );
}

function hintFor(play: PlayView) {
  const { may, turn } = play;
  // Words that were said aloud are lost when a bot takes a seat, and the cards are the cues again.
  if (may.includes("say")) return play.banned.length > turn.cards.length ? "again" : "word";
  if (may.includes("count_in")) return "aloud";
  if (may.includes("vote")) return "vote";
  if (may.includes("psychic_link")) return "link";
  if (hasCardToPlay(play) && play.seat === turn.pair[0]) return "first_card";
  if (hasCardToPlay(play) && turn.cards.length > 0) return "second_card";
  if (play.seat === null || turn.pair.includes(play.seat)) return null;
  return play.balls > 0 ? "ball" : "pairs";
}

/** When the control with the focus goes, the focus stays at the table and doesn't fall back to the top of the page. */
function useKeptFocus() {
  const root = useRef<HTMLDivElement>(null);
  const before = document.activeElement;
  const wasInside = root.current?.contains(before);
  useLayoutEffect(() => {
    if (wasInside && document.activeElement === document.body) root.current?.focus({ preventScroll: true });
  });
  return root;
}
