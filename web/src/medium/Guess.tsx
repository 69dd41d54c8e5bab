// Guessing along with another pair, in private.
import { useRef } from "preact/hooks";
import { Icon, list, Name, rich, t } from "../kit";
import { nameOf, type TableProps } from "./play";
import { WordField } from "./WordField";

export function GuessBox(table: TableProps) {
  const { may, guess, prompt, speakers, bots, step, attempt } = table.view.play;
  const [a, b] = prompt.map((cue) => <Name key={cue}>{cue}</Name>);
  const askedIn = useRef<number>(null);

  /** Two bots would be done before the first letter, so they are asked to wait. If it is too late, so be it. */
  function askForTime() {
    if (askedIn.current === attempt || !may.includes("hold_on") || !speakers.every((seat) => bots.includes(seat)))
      return;
    askedIn.current = attempt;
    void table.send({ type: "hold_on", step }, () => {});
  }

  return (
    <div class="md-word-box" onFocusIn={askForTime} onInput={askForTime}>
      <WordField
        {...table}
        type={may.includes("guess") ? "guess" : undefined}
        label={t("medium.guess.label")}
        placeholder={t("medium.guess.label")}
        action={t("medium.guess.send")}
      >
        {guess ? rich("medium.guess.made", { word: <Name>{guess}</Name> }) : rich("medium.guess.between", { a, b })}
      </WordField>
    </div>
  );
}

/** How this player's guess at the latest reveal fared. It stays until the next turn's first card. */
export function GuessResult(table: TableProps) {
  const { guessed, turn } = table.view.play;
  const isShown = guessed && (turn.attempts.length > 0 || turn.cards.length === 0);
  const names = guessed?.matched.map((seat) => nameOf(table, seat)) ?? [];
  return (
    <div class="md-guessed" role="status">
      {isShown && (
        <p class={`md-cues ${names.length ? "md-guessed-meld" : ""}`}>
          {names.length > 0 && <Icon name="spark" />}
          {rich(names.length ? "medium.guess.meld" : "medium.guess.miss", {
            word: <Name>{guessed.word}</Name>,
            names: <>{list(names)}</>,
          })}
        </p>
      )}
    </div>
  );
}
