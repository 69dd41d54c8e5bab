// The psychics round the table: each one's visions beside their guess, and what can be done about it.
import { Button, Icon, Name, sounds, t } from "../kit";
import { Comparison, Tokens, visionsOf } from "./Board";
import { Card, Slot } from "./Card";
import { kindAt } from "./deck";
import { Trio } from "./Groups";
import { Mark, Pawn, Progress, Stamp } from "./pieces";
import type { VerdictView } from "./protocol";
import { Because } from "./Reason";
import { type IndexedPsychic, isGhost, isSeeking, ownPsychics, psychicName, underWay, useSeance } from "./seance";
import { type Cards, Spread } from "./Spread";

export function Circle({ psychics, title }: { psychics: IndexedPsychic[]; title: string }) {
  if (!psychics.length) return null;
  return (
    <section class="mys-circle" aria-label={title} tabIndex={-1}>
      <ul class="mys-panels">
        {psychics.map((psychic) => (
          <Panel key={psychic.index} psychic={psychic} />
        ))}
      </ul>
    </section>
  );
}

export function Nameplate({ psychic }: { psychic: IndexedPsychic }) {
  const { play, players, names } = useSeance();
  const member = players[psychic.seat];
  const byBot = member?.bot || member?.stand_in;
  return (
    <div class="mys-nameplate">
      <Pawn psychics={play.psychics} index={psychic.index} />
      <Name>{psychicName(play.psychics, names, psychic.index)}</Name>
      {byBot && <span class="tag mys-bot">{t("kit.bot")}</span>}
      {member?.away && !byBot && <span class="tag tag-warn">{t("kit.away")}</span>}
      {play.ready.includes(psychic.seat) && (
        <span class="tag mys-ready">
          <Icon name="check" /> {t("mysterium.is_ready")}
        </span>
      )}
      <Progress found={psychic.found.length} />
    </div>
  );
}

/** What a guess went by, which stays in sight after a right one has discarded it. */
export function visionsJudged({ visions }: VerdictView): Cards {
  const items = visions.map((card) => <Card key={card} card={card} kind="vision" />);
  const none = (
    <Slot key="none" kind="vision">
      {t("mysterium.no_vision")}
    </Slot>
  );
  return { items: items.length ? items : [none], of: "vision", class: "mys-visions" };
}

function Panel({ psychic }: { psychic: IndexedPsychic }) {
  const seance = useSeance();
  const { play, names } = seance;
  const { index } = psychic;
  const name = psychicName(play.psychics, names, index);
  const verdict = play.phase === "verdicts" ? play.verdicts.find((each) => each.psychic === index) : undefined;
  if (!isSeeking(psychic) && !verdict) {
    return (
      <li class="mys-panel" aria-label={name}>
        <Nameplate psychic={psychic} />
        <Trio cards={psychic.found} />
      </li>
    );
  }
  const kind = kindAt(verdict ? verdict.stage : psychic.found.length);
  const guess = verdict ? verdict.guess : psychic.pawn;
  const right = verdict?.right ?? play.right.includes(index);
  const visions = verdict ? visionsJudged(verdict) : visionsOf(seance, psychic);
  const guessed = guess ? (
    <Card
      key={guess}
      card={guess}
      kind={kind}
      class="mys-guess"
      viewer={verdict ? undefined : <Comparison index={index} card={guess} />}
    >
      {(verdict || isGhost(play)) && <Stamp right={right} />}
    </Card>
  ) : (
    <Slot key="none" kind={kind}>
      {t("mysterium.no_guess")}
    </Slot>
  );
  return (
    <li class="mys-panel" aria-label={name} style={{ "--visions": Math.min(visions.items.length, 7) }}>
      <Nameplate psychic={psychic} />
      <Spread
        plan={[
          { ...visions, weight: 3 },
          { items: [guessed], of: kind, naming: 0.4 },
        ]}
      />
      <div class="mys-opinions">
        {psychic.reason && (
          <i>
            <Because reason={psychic.reason} by="psychic" />
          </i>
        )}
        <Tokens tokens={(verdict ?? psychic).tokens} psychics={play.psychics} names={names} />
      </div>
      {isGhost(play) ? (
        <KnockButton psychic={index} name={name} right={right} />
      ) : (
        <Bets psychic={psychic} name={name} />
      )}
    </li>
  );
}

function Bets({ psychic, name }: { psychic: IndexedPsychic; name: string }) {
  const seance = useSeance();
  const { play, send } = seance;
  const [me] = ownPsychics(play);
  if (!me || !play.track.length) return null;
  const card = psychic.pawn;
  const sent = underWay(seance, "place_token").find((move) => move.psychic === psychic.index);
  const placed = sent ? sent.agrees : psychic.tokens.find((token) => token.owner === me.index)?.agrees;
  function put(agrees: boolean | null) {
    sounds.tap();
    if (card) void send({ type: "place_token", hour: play.hour, psychic: psychic.index, card, agrees });
  }
  return (
    <div class="mys-bets">
      {(["agree", "disagree"] as const).map((side) => {
        const agrees = side === "agree";
        return (
          <Button
            key={side}
            aria-label={t(`mysterium.token.${side}_with`, { name })}
            aria-pressed={placed === agrees}
            aria-busy={sent?.agrees === agrees}
            disabled={!play.may[side].includes(psychic.index)}
            onClick={() => put(placed === agrees ? null : agrees)}
          >
            <Mark yes={agrees} /> {t(`mysterium.token.${side}`)}
          </Button>
        );
      })}
    </div>
  );
}

/** It keeps its place once it is pressed, for a double tap. */
function KnockButton({ psychic, name, right }: { psychic: number; name: string; right: boolean }) {
  const { play, send } = useSeance();
  if (play.phase !== "verdicts") return null;
  return (
    <Button
      class="mys-answer"
      aria-label={t(right ? "mysterium.verdict.yes_to" : "mysterium.verdict.no_to", { name })}
      disabled={!play.may.give_verdict.includes(psychic)}
      onClick={() => send({ type: "give_verdict", hour: play.hour, psychic })}
    >
      <Mark yes={right} />
      {t(right ? "mysterium.verdict.yes" : "mysterium.verdict.no")}
    </Button>
  );
}
