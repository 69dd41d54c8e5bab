// The buttons for whatever this player may do now, always under the thumb.
import { Button, Countdown, t, type TextKey } from "../kit";
import { Recorder, UndoRecord } from "./Aloud";
import { AppealButtons, Ballot } from "./appeals";
import { ClearMind, PsychicLink } from "./esp";
import type { TableProps } from "./play";
import type { PlayView } from "./protocol";

export function hasCardToPlay({ phase, turn, seat }: PlayView): boolean {
  return phase === "cards" && turn.pair.slice(turn.cards.length).some((each) => each === seat);
}

function waveLabel(play: PlayView, isTyping: boolean): TextKey | null {
  if (!play.may.includes("wave_on")) return null;
  switch (play.phase) {
    case "cards":
      return play.awaited && !play.may.includes("play_card") ? "medium.wave.keep" : null;
    case "countdown":
      return "medium.wave.skip";
    case "result":
      return "medium.wave.next";
    default:
      // Saying the next word waves an appeal on too.
      if (isTyping && play.may.includes("say")) return null;
      return play.may.includes("psychic_link") ? "medium.wave.no_link" : "medium.wave.on";
  }
}

export function Dock({ card, isTyping, ...table }: TableProps & { card: string | undefined; isTyping: boolean }) {
  const { view, send, pending } = table;
  const { play, clock } = view;
  const { may, step, attempt, turn } = play;
  const wave = waveLabel(play, isTyping);
  // With a new key for each step, no button of the next step is the one that a finger is still on.
  return (
    <div key={step} class="dock md-dock md-buttons">
      {may.includes("undo_record") && play.phase !== "countdown" && <UndoRecord {...table} />}
      {play.phase === "vote" && <Ballot {...table} />}
      {may.includes("clear_mind") && <ClearMind {...table} />}
      {may.includes("psychic_link") && <PsychicLink {...table} />}
      {may.includes("record") && <Recorder {...table} />}
      {!isTyping && <AppealButtons {...table} />}
      {may.includes("count_in") && (
        <Button kind="primary" onClick={() => send({ type: "count_in", attempt })}>
          {t("medium.count_in")}
        </Button>
      )}
      {wave && (
        <Button kind={play.awaited ? "primary" : "plain"} onClick={() => send({ type: "wave_on", step })}>
          {t(wave)}
          {clock?.kind === "hold" && (
            <span aria-hidden="true">
              <Countdown clock={clock} />
            </span>
          )}
        </Button>
      )}
      {hasCardToPlay(play) && !wave && (
        <Button
          kind="primary"
          aria-busy={pending.some(({ type }) => type === "play_card")}
          disabled={card === undefined || !may.includes("play_card")}
          onClick={() => card !== undefined && send({ type: "play_card", turn: turn.number, card })}
        >
          {card === undefined ? t("medium.choose_card") : t("medium.play_card", { card })}
        </Button>
      )}
    </div>
  );
}
