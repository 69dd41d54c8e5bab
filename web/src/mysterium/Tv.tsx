// The public table, for the whole room.
import { Emblem, Player, t } from "../kit";
import type { GameProps } from "../shell/game";
import { CardMarks, Tokens, visionCards } from "./Board";
import { Card, Trio } from "./Card";
import { SitterName } from "./Circle";
import { KINDS } from "./deck";
import { FinalCards, GroupList } from "./Finale";
import { Fit } from "./Fit";
import { Candle, Clock, Mark } from "./pieces";
import type { Options, PlayView } from "./protocol";
import { Result } from "./Result";
import { isOver, isSeeking, type Props, psychicName, sitters, useSeance } from "./seance";
import { Stage } from "./Stage";
import { Crows, HourName, Timer, Track } from "./Status";

export function Tv(game: GameProps<PlayView, never, Options>) {
  const { play, match } = game.view;
  return (
    <Stage key={match} game={game as Props}>
      <div class="mys-tv" data-phase={play.phase} data-hour={play.hour}>
        {isOver(play) ? <Result /> : <Room />}
      </div>
    </Stage>
  );
}

function Room() {
  const { play, players, names } = useSeance();
  return (
    <>
      <div class="mys-mantel">
        <div class="mys-mantel-clock">
          <Candle />
          <Clock hour={play.hour} numerals />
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
        <div class="mys-voting">
          <FinalCards finale={play.finale} />
          <GroupList finale={play.finale} names={names} />
        </div>
      ) : (
        <div class="mys-tv-hour">
          <Sought />
          <Sitters />
        </div>
      )}
    </>
  );
}

/** Only the kinds that somebody seeks now, so that their cards are as large as can be. */
function Sought() {
  const { play, names } = useSeance();
  return (
    <div class="mys-sought">
      {KINDS.map((kind, stage) => {
        const cards = play.table[stage] ?? [];
        if (!play.psychics.some(({ found }) => found.length === stage)) return null;
        return (
          <section key={kind} style={{ flexGrow: cards.length }}>
            <h3 class="eyebrow">{t(`mysterium.kinds.${kind}`)}</h3>
            <Fit kind={kind}>
              {cards.map((card) => (
                <Card key={card} card={card} kind={kind} sharp>
                  <CardMarks card={card} />
                  <span class="mys-misses">
                    {sitters(play)
                      .filter(({ wrong }) => wrong.includes(card))
                      .map(({ index, seat }) => (
                        <span
                          key={index}
                          class="mys-token"
                          role="img"
                          aria-label={t("mysterium.verdict.told_no", {
                            name: psychicName(play.psychics, names, index),
                          })}
                        >
                          <Emblem seat={seat} />
                          <Mark yes={false} />
                        </span>
                      ))}
                  </span>
                </Card>
              ))}
            </Fit>
          </section>
        );
      })}
    </div>
  );
}

function Sitters() {
  const seance = useSeance();
  const { play, names } = seance;
  return (
    <ul class="mys-tv-sitters">
      {sitters(play).map((psychic) => (
        <li key={psychic.index} class="mys-sitter">
          <SitterName psychic={psychic} />
          {isSeeking(psychic) ? (
            <Fit kind="vision">{visionCards(seance, psychic)}</Fit>
          ) : (
            <Trio cards={psychic.found} />
          )}
          <Tokens tokens={psychic.tokens} psychics={play.psychics} names={names} />
        </li>
      ))}
    </ul>
  );
}
