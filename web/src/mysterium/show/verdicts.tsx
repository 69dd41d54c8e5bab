// Each verdict: the guess, a knock, a second knock or none, and the bets paying out. Then the clock strikes.
import { Emblem, list, sounds, t, vibrate } from "../../kit";
import { cardText } from "../../pictures/names";
import { Card, Slot } from "../Card";
import { visionsJudged } from "../Circle";
import { kindAt } from "../deck";
import { Clock, Mark, Pawn, Progress, Stamp } from "../pieces";
import type { VerdictView } from "../protocol";
import { psychicName, roman, type Seance, useSeance } from "../seance";
import * as sound from "../sounds";
import { Spread } from "../Spread";
import type { Beat } from "./beats";
import { Knocks, Scene } from "./Scene";

type Step = "guess" | "knock" | "answer" | "payout";

/** A person's verdict is drawn out longer than a bot's. The bot ghost's pauses match these. */
const SECONDS: Record<"person" | "bot", Record<Step, number>> = {
  person: { guess: 1.3, knock: 0.9, answer: 1.5, payout: 1.3 },
  bot: { guess: 0.8, knock: 0.5, answer: 0.9, payout: 0.8 },
};
const STRIKE_SECONDS = 1.8;

export function verdictBeats(seance: Seance): Beat[] {
  const { play, view } = seance;
  const hour = play.verdicts[0]?.hour;
  const isBots = ({ psychic }: VerdictView) => play.bots.includes(play.psychics[psychic]?.seat ?? -1);
  const beatsOf = (verdict: VerdictView) => oneVerdict(seance, verdict, isBots(verdict) ? "bot" : "person");
  if (view.pace === "instant") return play.verdicts.filter((verdict) => !isBots(verdict)).flatMap(beatsOf);
  const beats = play.verdicts.flatMap(beatsOf);
  if (!hour || play.phase === "verdicts") return beats;
  const said = play.ending
    ? t("mysterium.result.dawn")
    : t(play.finale ? "mysterium.finale_begins" : "mysterium.strikes", { hour: roman(play.hour) });
  const toll = () => (play.ending ? sound.unmask(false) : sound.strike(play.finale ? 1 : play.hour));
  const scene = <Strike words={said} />;
  return [
    ...beats,
    { key: `strike ${hour}`, acts: [`hour ${hour}`], seconds: STRIKE_SECONDS, scene, said, sound: toll },
  ];
}

function oneVerdict({ play, names }: Seance, verdict: VerdictView, who: "person" | "bot"): Beat[] {
  const { hour, psychic, guess, right, paid, spare } = verdict;
  const name = psychicName(play.psychics, names, psychic);
  const isOwn = play.psychics[psychic]?.seat === play.seat;
  const card = cardText(guess ?? "").name;
  const knock = () => (sound.knock(1), isOwn && vibrate(60));
  const gains = [
    paid.length &&
      t("mysterium.show.paid", {
        count: paid.length,
        names: list(paid.map((owner) => psychicName(play.psychics, names, owner))),
      }),
    spare && t("mysterium.show.spare", { count: spare }),
  ].filter(Boolean);
  const beat = (step: Step, more: Partial<Beat> = {}): Beat => ({
    key: `${hour} ${psychic} ${step}`,
    // Skipping the others' verdicts still leaves one's own.
    acts: isOwn ? [`own ${hour}`, `hour ${hour}`] : [`hour ${hour}`],
    seconds: SECONDS[who][step],
    scene: <Verdict key={psychic} verdict={verdict} step={step} />,
    ...more,
  });
  return [
    beat("guess", { sound: sounds.card, said: card && t("mysterium.show.guessed", { name, card }) }),
    beat("knock", { sound: knock }),
    beat("answer", {
      sound: right ? sound.found : knock,
      said: t(right ? "mysterium.verdict.told_yes" : "mysterium.verdict.told_no", { name }),
    }),
    ...(gains.length ? [beat("payout", { sound: sound.coins, said: gains.join(" ") })] : []),
  ];
}

function Verdict({ verdict, step }: { verdict: VerdictView; step: Step }) {
  const { play, names } = useSeance();
  const { psychic, stage, guess, right, tokens, paid, spare } = verdict;
  const isAnswered = step === "answer" || step === "payout";
  const mood = isAnswered ? (right ? "yes" : "no") : step === "knock" ? step : undefined;
  const kind = kindAt(stage);
  const words = {
    name: psychicName(play.psychics, names, psychic),
    kind,
    own: play.psychics[psychic]?.seat === play.seat,
  };
  const above = (
    <>
      <h3>
        <Pawn psychics={play.psychics} index={psychic} />{" "}
        {t(!isAnswered ? "mysterium.show.guess" : right ? "mysterium.show.right" : "mysterium.show.wrong", words)}
      </h3>
      <Progress found={stage + (mood === "yes" ? 1 : 0)} />
    </>
  );
  const below = (
    <>
      <Knocks mood={mood} />
      <p class={`mys-payout ${step === "payout" ? "mys-paying" : ""}`}>
        {tokens.map(({ owner, agrees }) => (
          <span key={owner} class={paid.includes(owner) ? "mys-won" : "mys-lost"}>
            <span class="mys-token">
              <Emblem seat={play.psychics[owner]?.seat} label={psychicName(play.psychics, names, owner)} />
              <Mark yes={agrees} />
            </span>
            {step === "payout" && paid.includes(owner) && <b>{t("mysterium.token.paid", { count: 1 })}</b>}
          </span>
        ))}
      </p>
      <p class="mys-spare">{step === "payout" && spare > 0 && t("mysterium.show.spare", { count: spare })}</p>
    </>
  );
  const card = guess ? (
    <Card key={guess} card={guess} kind={kind}>
      {isAnswered && <Stamp right={right} />}
    </Card>
  ) : (
    <Slot key="none" kind={kind}>
      {t("mysterium.no_guess")}
    </Slot>
  );
  return (
    <Scene mood={mood} above={above} below={below}>
      <Spread
        plan={[{ items: [card], of: kind, weight: 9, naming: 0.4, class: "mys-judged" }, visionsJudged(verdict)]}
      />
    </Scene>
  );
}

function Strike({ words }: { words: string }) {
  const { play } = useSeance();
  return (
    <div class={`mys-strike ${play.ending ? "mys-strike-dawn" : ""}`}>
      <Clock hour={play.hour} hours={play.last_hour} numerals />
      <h3>{words}</h3>
      {!play.finale && !play.ending && <p class="soft">{t("mysterium.hours_left", { count: play.hours_left })}</p>}
    </div>
  );
}
