// How far the game has come, and how the pairs stand.
import "./standing.css";
import { Emblem, Player, t } from "../kit";
import { Ball } from "./art/Ball";
import { Glyph } from "./art/Glyph";
import { Token } from "./pieces";
import { BALLS, ESP_POINTS, nameOf, type PublicProps } from "./play";
import type { PlayView, Standing } from "./protocol";

export function Progress({ play }: { play: PlayView }) {
  return (
    <div class="md-progress">
      <Ball drawn={play.balls} />
      <div>
        <p class="md-turn">{t("medium.turn", { number: play.turn.number + 1 })}</p>
        <p class="soft">
          {play.turns_left === null
            ? t("medium.cracks", { count: play.balls, of: BALLS })
            : t("medium.turns_left", { count: play.turns_left })}
        </p>
        <p class="soft md-deck">{t("medium.deck", { count: play.deck })}</p>
      </div>
    </div>
  );
}

function points({ least, most }: Standing): string {
  return least === most ? t("medium.number", { count: least }) : t("medium.range", { least, most });
}

/** This player's own pairs in a corner, where the screen has no room for all. */
export function OwnPoints(table: PublicProps) {
  const { play } = table.view;
  return (
    <ul class="md-own-points">
      {play.pairs.map((pair) => {
        const other = pair.seats.find((seat) => seat !== play.seat) ?? 0;
        if (play.seat === null || !pair.seats.includes(play.seat)) return null;
        return (
          <li key={other}>
            <Emblem seat={other} label={t("medium.points_with", { name: nameOf(table, other) })} />
            {points(pair)}
          </li>
        );
      })}
    </ul>
  );
}

export function Scores({ view: { play }, players }: PublicProps) {
  return (
    <section class="md-scores" aria-labelledby="md-scores">
      <h2 id="md-scores" class="eyebrow">
        {t("medium.scores")}
      </h2>
      <ul>
        {play.pairs.map((pair) => {
          const isPlaying = play.turn.pair.every((seat) => pair.seats.includes(seat));
          return (
            <li key={pair.seats.join()} class="md-pair" aria-current={isPlaying}>
              <div class="md-pair-names">
                {pair.seats.map((seat) => (
                  <span key={seat}>
                    <Player member={players[seat]} bare />
                    {play.links.includes(seat) && <Unused card="link" />}
                    {play.clears.includes(seat) && <Unused card="clear" />}
                  </span>
                ))}
              </div>
              <div class="md-pair-score">
                <b>{points(pair)}</b>
                <span class="md-pair-tokens">
                  {pair.tokens.map(
                    (count, attempt) =>
                      count > 0 && (
                        <span key={`${attempt} ${count}`}>
                          <Token attempt={attempt} />
                          {count > 1 && t("medium.times", { count })}
                        </span>
                      ),
                  )}
                </span>
              </div>
            </li>
          );
        })}
      </ul>
      {play.links.length + play.clears.length > 0 && (
        <p class="md-scores-note soft">{t("medium.scores.esp", { count: ESP_POINTS })}</p>
      )}
    </section>
  );
}

function Unused({ card }: { card: "link" | "clear" }) {
  const label = t("medium.unused", { card: t(`medium.${card}`) });
  return (
    <span class="md-esp" role="img" aria-label={label} title={label}>
      <Glyph name={card} />
    </span>
  );
}
