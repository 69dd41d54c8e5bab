// The whole night, with its secrets: every vision beside the card that it meant.
import { Name, t } from "../kit";
import type { RecapProps } from "../shell/game";
import { Tokens } from "./Board";
import { Card, Slot } from "./Card";
import { type Kind, kindAt } from "./deck";
import { Gallery } from "./Gallery";
import { Pawn, Progress, Stamp } from "./pieces";
import type { Dream, Recap as Story } from "./protocol";
import { Said } from "./Reason";
import { Ballot, Solution, tieText } from "./Result";
import { psychicName, psychicsOf, roman } from "./seance";
import { type Cards, Spread } from "./Spread";
import { Viewer } from "./Viewer";

type NameAt = RecapProps<Story>["nameAt"];

/** Who sat in each seat during an hour. The finale is the hour after the last. */
export function namesIn({ ghost, psychics }: Story, nameAt: NameAt, hour: number): string[] {
  const seats = Math.max(ghost, ...psychics.map(({ seat }) => seat)) + 1;
  return Array.from({ length: seats }, (_, seat) => nameAt(seat, hour - 1));
}

export const outcome = ({ won, finale }: Story) =>
  t(`mysterium.result.${won ? "unmasked" : finale ? "escaped" : "dawn"}`);

export const summary = ({ ghost, difficulty, hours }: Story, nameAt: NameAt) =>
  t("mysterium.recap.summary", {
    name: nameAt(ghost, 0),
    difficulty: t(`mysterium.difficulty.${difficulty}`),
    count: hours,
  });

export function Recap({ recap, nameAt }: RecapProps<Story>) {
  const { finale } = recap;
  const [first, last] = [namesIn(recap, nameAt, 1), namesIn(recap, nameAt, recap.hours + 1)];
  return (
    <Gallery>
      <div class="mys-recap">
        <p class="soft">
          {outcome(recap)} · {summary(recap, nameAt)}
        </p>
        {finale && (
          <section>
            <h3>{t("mysterium.finale")}</h3>
            <div class="mys-solution">
              <Solution finale={finale} />
              <Said who={last[recap.ghost] ?? ""} by="ghost" {...finale.meaning} />
            </div>
            <div class="mys-ballot">
              <Ballot finale={finale} names={last} />
              {recap.tie && <p class="soft">{tieText(recap.tie, last)}</p>}
              {finale.votes.map(({ seat, reason }) => (
                <Said key={seat} who={last[seat] ?? ""} by="psychic" reason={reason} />
              ))}
            </div>
          </section>
        )}
        {psychicsOf(recap).map(({ index, found }) => (
          <section key={index}>
            <h3 class="mys-nameplate">
              <Pawn psychics={recap.psychics} index={index} />
              <Name>{psychicName(recap.psychics, first, index)}</Name>
              <Progress found={found.length} />
            </h3>
            {recap.dreams
              .filter(({ verdict }) => verdict.psychic === index)
              .map((dream) => (
                <Hour
                  key={dream.verdict.hour}
                  recap={recap}
                  dream={dream}
                  names={namesIn(recap, nameAt, dream.verdict.hour)}
                />
              ))}
          </section>
        ))}
      </div>
    </Gallery>
  );
}

/** One psychic's hour: the vision, the card that it meant, and any wrong guess. */
function Hour({ recap, dream, names }: { recap: Story; dream: Dream; names: string[] }) {
  const { vision, meaning, reason, verdict } = dream;
  const { psychic, stage, guess, right } = verdict;
  const [kind, answer] = [kindAt(stage), recap.answers[psychic]?.[stage] ?? ""];
  const name = psychicName(recap.psychics, names, psychic);
  const viewer = (at: string) => (
    <Viewer
      pinned={{ title: t("mysterium.the_answer"), cards: [answer] }}
      main={{ title: t("mysterium.kind.vision"), cards: vision, at }}
    />
  );
  const empty = (words: string, of: Kind) => (
    <Slot key="none" kind={of}>
      {words}
    </Slot>
  );
  const visions = vision.map((card) => <Card key={card} card={card} kind="vision" viewer={viewer(card)} />);
  const face = (card: string) => (
    <Card key={card} card={card} kind={kind}>
      {card === guess && <Stamp right={right} />}
    </Card>
  );
  const given: Cards = { items: visions.length ? visions : [empty(t("mysterium.no_vision"), "vision")], of: "vision" };
  const meant: Cards = { items: [face(answer)], of: kind, naming: 0.5 };
  const guessed = {
    ...meant,
    items: [guess ? face(guess) : empty(t("mysterium.no_guess"), kind)],
    title: t("mysterium.recap.guessed"),
  };
  return (
    <div class="mys-recap-hour" style={{ "--visions": Math.min(vision.length + (right ? 0 : 1), 7) }}>
      <h4>{t("mysterium.recap.hour", { hour: roman(verdict.hour), name, right })}</h4>
      <Spread plan={[given, right ? meant : [{ ...meant, title: t("mysterium.recap.meant") }, guessed]]} />
      <Said who={names[recap.ghost] ?? ""} by="ghost" {...meaning} />
      <Said who={name} by="psychic" reason={reason} />
      <Tokens tokens={verdict.tokens} psychics={recap.psychics} names={names} />
    </div>
  );
}
