// The end: the tokens turn over.
import "./result.css";
import { Emblem, Icon, list, t } from "../kit";
import { Glyph } from "./art/Glyph";
import { Wheel } from "./art/Wheel";
import { TurnedToken } from "./pieces";
import { bestOwnScore, ESP_POINTS, nameOf, type PublicProps } from "./play";
import type { Score } from "./protocol";

export function Result(table: PublicProps) {
  const { scores } = table.view.play;
  const names = table.players.map(({ name }) => name);
  const winners = scores.filter(({ won }) => won);
  const claimed = bestOwnScore(table.view.play)?.claimed ?? 0;
  const title = scores.length === 1 ? "together" : winners.length > 1 ? "tie" : "won";
  const seats = [...new Set(winners.flatMap((score) => score.seats))];
  return (
    <section class="md-result" aria-labelledby="md-result">
      <div class="md-cloth md-cloth-over md-winners">
        <div class="md-velvet">
          <Wheel />
        </div>
        {title !== "tie" && <p class="eyebrow">{t(`medium.result.${title}`)}</p>}
        <p class="md-winners-emblems">
          {seats.map((seat) => (
            <Emblem key={seat} seat={seat} />
          ))}
        </p>
        {/* Up to eight pairs may tie, so only the ranking names them. */}
        <h2 id="md-result">
          {title === "tie" ? t("medium.result.tie") : list(seats.map((seat) => nameOf(table, seat)))}
        </h2>
        <p class="md-winners-points">{t("medium.points", { count: winners[0]?.total ?? 0 })}</p>
      </div>
      <Ranking scores={scores} names={names} />
      {claimed > 0 && <p class="md-claimed soft small">{t("medium.result.claimed", { count: claimed })}</p>}
    </section>
  );
}

export function Ranking({ scores, names }: { scores: Score[]; names: string[] }) {
  const ranked = [...scores].sort((a, b) => b.total - a.total);
  return (
    <ol class={`md-ranking ${scores.length > 4 ? "md-ranking-long" : ""}`} aria-label={t("medium.scores")}>
      {ranked.map(({ seats, tokens, unused_esp, total, won }) => (
        <li key={seats.join()} class={won ? "md-rank md-rank-won" : "md-rank"}>
          <p class="md-rank-names">
            {won && scores.length > 1 && (
              <span role="img" aria-label={t("medium.result.winners")}>
                <Icon name="crown" />
              </span>
            )}
            {list(seats.map((seat) => names[seat] ?? ""))}
          </p>
          <p class="md-rank-tokens">
            {tokens.map((value, index) => (
              <span key={index} style={{ "--order": index }}>
                <TurnedToken value={value} />
              </span>
            ))}
            {unused_esp > 0 && (
              <span class="md-rank-esp">
                <Glyph name="link" /> {t("medium.result.esp", { count: unused_esp * ESP_POINTS })}
              </span>
            )}
          </p>
          <b>{total}</b>
        </li>
      ))}
    </ol>
  );
}
