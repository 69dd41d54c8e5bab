// The one line that says what to do now, or whom the table waits for.
import { t } from "../kit";
import { cardText } from "../pictures/names";
import { kindAt } from "./deck";
import type { FinaleView, PlayView } from "./protocol";
import { isGhost, isSeeking, ownPsychics, type Props, twin, yetToGuess } from "./seance";

export function prompt({ view: { play }, players }: Props): string {
  const names = players.map((member) => member.name);
  const waiting = { names: play.waiting_for.map((seat) => names[seat] ?? "") };
  switch (play.phase) {
    case "won":
    case "lost":
      // The bar is read out at once, and must not tell what the unmasking is about to.
      return t("mysterium.prompt.over");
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
  const own = ownPsychics(play);
  const [guesser, another] = yetToGuess(play);
  if (another) return t("mysterium.prompt.guess_both");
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
  const step = play.may.agree.length + play.may.disagree.length ? "bet" : "ready";
  const card = own.length === 1 && cardText(own[0]?.pawn ?? "").label;
  return card ? t(`mysterium.prompt.${step}_named`, { card }) : t(`mysterium.prompt.${step}`);
}

function votePrompt(play: PlayView, finale: FinaleView, names: string[], waiting: { names: string[] }): string {
  if (!finale.secret && finale.votes.length === 2) {
    const elder = { name: names[finale.votes[0]?.seat ?? -1] ?? "" };
    if (finale.last_call) return t("mysterium.prompt.last_call", elder);
    return t(play.may.give_way ? "mysterium.prompt.differ" : "mysterium.prompt.they_differ");
  }
  if (play.seat === null || !play.waiting_for.includes(play.seat)) return t("mysterium.prompt.await_vote", waiting);
  return finale.secret ? t("mysterium.prompt.vote", { count: finale.shown.length }) : t("mysterium.prompt.accuse");
}
