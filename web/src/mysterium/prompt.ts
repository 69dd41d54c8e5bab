// The one line that says what to do now, or whom the table waits for.
import { t } from "../kit";
import { kindAt } from "./deck";
import type { FinaleView, PlayView } from "./protocol";
import { isGhost, isSeeking, ownSitters, type Props, twin } from "./seance";

export function prompt({ view: { play }, players }: Props): string {
  const names = players.map((member) => member.name);
  const waiting = { names: play.waiting_for.map((seat) => names[seat] ?? "") };
  switch (play.phase) {
    case "won":
    case "lost":
      return t(`mysterium.prompt.${play.phase}`);
    case "verdicts":
    case "culprit":
      return t(`mysterium.prompt.${play.phase}${isGhost(play) ? "_ghost" : ""}`, waiting);
    case "vote":
      return play.finale ? votePrompt(play, play.finale, names, waiting) : "";
    default:
      return hourPrompt(play, names, waiting);
  }
}

function hourPrompt(play: PlayView, names: string[], waiting: { names: string[] }): string {
  if (isGhost(play)) return t(`mysterium.prompt.${play.phase === "visions" ? "give" : "listen"}`, waiting);
  const own = ownSitters(play);
  const guesser = own.find(({ dreaming, pawn }) => dreaming && !pawn);
  if (guesser) {
    const number = twin(play.psychics, guesser.index);
    const kind = kindAt(guesser.found.length);
    return number ? t("mysterium.prompt.guess_twin", { number }) : t(`mysterium.prompt.guess_${kind}`);
  }
  if (play.phase === "visions") {
    const mine = own.some((psychic) => isSeeking(psychic) && !psychic.dreaming);
    return t(mine ? "mysterium.prompt.await_vision" : "mysterium.prompt.visions", { name: names[play.ghost] ?? "" });
  }
  if (play.seat === null || !play.waiting_for.includes(play.seat)) return t("mysterium.prompt.await_ready", waiting);
  const mayBet = own.some(({ agree, disagree }) => agree + disagree > 0);
  const othersGuess = play.psychics.some(({ seat, pawn }) => seat !== play.seat && pawn);
  return t(mayBet && othersGuess ? "mysterium.prompt.bet" : "mysterium.prompt.ready");
}

function votePrompt(play: PlayView, finale: FinaleView, names: string[], waiting: { names: string[] }): string {
  const openly = !play.track.length;
  if (openly && finale.votes.length === 2) {
    const elder = { name: names[finale.votes[0]?.seat ?? -1] ?? "" };
    if (finale.last_call) return t("mysterium.prompt.last_call", elder);
    return t(ownSitters(play).length ? "mysterium.prompt.differ" : "mysterium.prompt.they_differ");
  }
  if (play.seat === null || !play.waiting_for.includes(play.seat)) return t("mysterium.prompt.await_vote", waiting);
  return openly ? t("mysterium.prompt.accuse") : t("mysterium.prompt.vote", { count: finale.shown.length });
}
