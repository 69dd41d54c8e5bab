// The public table, for the whole room.
import { Emblem, Player, t } from "../kit";
import type { GameProps } from "../shell/game";
import { CardMarks, Tokens, visionsOf } from "./Board";
import { Card } from "./Card";
import { Nameplate } from "./Circle";
import { KINDS } from "./deck";
import { Trio, useTrioShapes } from "./Groups";
import type { Plan } from "./layout";
import { Candle, Clock, Mark } from "./pieces";
import type { Options, PlayView } from "./protocol";
import { Result } from "./Result";
import { isSeeking, type Props, psychicName, psychicsOf, useSeance } from "./seance";
import { type Cards, Spread } from "./Spread";
import { Stage } from "./Stage";
import { Crows, HourName, Timer, Track } from "./Status";
import { LastVision, Voters } from "./Voting";

export function Tv(game: GameProps<PlayView, never, Options>) {
  const { play, match } = game.view;
  return (
    <Stage key={match} game={game as Props}>
      <div class="mys-tv" data-phase={play.phase} data-hour={play.hour}>
        {play.ending ? <Result ending={play.ending} /> : <Room />}
      </div>
    </Stage>
  );
}

function Room() {
  const { play, players } = useSeance();
  return (
    <>
      <div class="mys-mantel">
        <div class="mys-mantel-clock">
          <Candle />
          <Clock hour={play.hour} hours={play.last_hour} numerals />
          <Candle />
        </div>
        <HourName />
        <Timer />
        <div class="mys-mantel-ghost">
          <span class="eyebrow">{t("mysterium.the_ghost")}</span>
          <Player member={players[play.ghost]} />
          <Crows />
        </div>
        <Track />
      </div>
      {play.finale ? (
        <div class="mys-tv-finale">
          <LastVision finale={play.finale} />
          <Voters finale={play.finale} />
        </div>
      ) : (
        <div class="mys-tv-hour">
          <Sought />
          <Psychics />
        </div>
      )}
    </>
  );
}

/** Only the kinds that somebody seeks now, so that their cards are as large as can be. */
function Sought() {
  const { play } = useSeance();
  const piles = KINDS.flatMap((kind, stage): Plan<Cards>[] => {
    if (!play.psychics.some(({ found }) => found.length === stage)) return [];
    const items = (play.table[stage] ?? []).map((card) => (
      <Card key={card} card={card} kind={kind}>
        <CardMarks card={card} />
        <Misses card={card} />
      </Card>
    ));
    return [{ items, of: kind, naming: 0.45 }];
  });
  return <Spread class="mys-sought" plan={piles.reduce((plan, pile) => [plan, pile])} />;
}

/** Who has been denied this card. */
function Misses({ card }: { card: string }) {
  const { play, names } = useSeance();
  return (
    <span class="mys-misses">
      {psychicsOf(play)
        .filter(({ wrong }) => wrong.includes(card))
        .map(({ index, seat }) => {
          const label = t("mysterium.verdict.told_no", { name: psychicName(play.psychics, names, index) });
          return (
            <span key={index} class="mys-token" role="img" aria-label={label}>
              <Emblem seat={seat} />
              <Mark yes={false} />
            </span>
          );
        })}
    </span>
  );
}

function Psychics() {
  const seance = useSeance();
  const { play, names } = seance;
  const shapes = useTrioShapes();
  return (
    <ul class="mys-tv-psychics">
      {psychicsOf(play).map((psychic) => {
        const sleeve = { items: [<Trio key="found" cards={psychic.found} />], of: shapes };
        return (
          <li key={psychic.index} class="mys-panel">
            <Nameplate psychic={psychic} />
            <Spread plan={isSeeking(psychic) ? visionsOf(seance, psychic) : sleeve} />
            <Tokens tokens={psychic.tokens} psychics={play.psychics} names={names} />
          </li>
        );
      })}
    </ul>
  );
}
