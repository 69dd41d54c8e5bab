import { t } from "../kit";
import { lastAttempt, nameOf, wordOf, type PublicProps } from "./play";

/** What to do now, or whom the table waits for. */
export function prompt(table: PublicProps): string {
  const { play, waiting_for } = table.view;
  const names = waiting_for.map((seat) => nameOf(table, seat));
  const [a = "", b = ""] = play.prompt;
  switch (play.phase) {
    case "cards":
      if (play.may.includes("play_card")) {
        return a ? t("medium.prompt.second_card", { a }) : t("medium.prompt.first_card");
      }
      if (!play.held_for) return t("medium.prompt.wait_card", { names });
      return play.awaited ? t("medium.prompt.clear") : t("medium.prompt.wait_clear", { names });
    case "think":
      return whileThinking(table, names);
    case "countdown":
      return t(play.turn.spoken ? "medium.prompt.countdown_aloud" : "medium.prompt.countdown");
    case "listen":
      return play.may.includes("record") ? t("medium.prompt.record") : t("medium.prompt.wait_record");
    case "vote": {
      const [x = "", y = ""] = play.appeal?.map((seat) => wordOf(lastAttempt(play.turn), seat)) ?? [];
      if (!play.awaited) return t("medium.prompt.wait_vote", { names });
      return t(play.appeal_kind === "close" ? "medium.prompt.close" : "medium.prompt.vote", { a: x, b: y });
    }
    case "result":
      if (play.awaited && play.ending === "miss" && play.held_for === "appeal") return t("medium.prompt.last_appeal");
      return t(`medium.prompt.${play.ending ?? "miss"}`, { names: play.turn.pair.map((seat) => nameOf(table, seat)) });
    case "over":
      return atTheEnd(table);
  }

  function whileThinking(table: PublicProps, names: string[]): string {
    const held = play.held_for;
    if (held === "appeal" || held === "psychic_link" || held === "guess") {
      return play.awaited ? t(`medium.prompt.${held}`, { a, b }) : t(`medium.prompt.wait_${held}`, { names });
    }
    if (play.may.includes("say")) return t("medium.prompt.say", { a, b });
    if (play.may.includes("count_in")) return t(`medium.prompt.count_in${play.turn.attempts.length ? "_again" : ""}`);
    if (play.turn.spoken) names = play.turn.pair.map((seat) => nameOf(table, seat));
    return t("medium.prompt.wait_word", { names, count: names.length });
  }
}

function atTheEnd(table: PublicProps): string {
  const { scores } = table.view.play;
  const winners = scores.filter((score) => score.won);
  const count = winners[0]?.total ?? 0;
  if (winners.length > 1) return t("medium.prompt.tie", { count });
  const names = winners[0]?.seats.map((seat) => nameOf(table, seat)) ?? [];
  return t(scores.length === 1 ? "medium.prompt.together" : "medium.prompt.won", { names, count });
}
