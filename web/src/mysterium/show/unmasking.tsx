// The votes are turned onto their groups, the ghost answers the accusation, and the culprit is unmasked card by card.
import { Emblem, t, vibrate } from "../../kit";
import { Card, Slot } from "../Card";
import { KINDS, type Sought } from "../deck";
import { groupName, useGroups } from "../Groups";
import type { FinaleView, Vote } from "../protocol";
import { clauses, culpritOf, Headline, Solution, tieText } from "../Result";
import { type Seance, useSeance } from "../seance";
import * as sound from "../sounds";
import { Spread } from "../Spread";
import type { Beat } from "./beats";
import { Knocks, Scene } from "./Scene";

/** The order that keeps the count open longest: each group's first vote, then its second, the accused's always last. */
function inSuspense({ votes, accused }: FinaleView): Vote[] {
  const round = (vote: Vote) => votes.filter(({ group }) => group === vote.group).indexOf(vote);
  const rank = (vote: Vote) => 2 * round(vote) + (vote.group === accused ? 1 : 0);
  return [...votes].sort((a, b) => rank(a) - rank(b));
}

export function unmaskingBeats({ play, names }: Seance, finale: FinaleView): Beat[] {
  const { groups, tie } = finale;
  const won = play.ending === "unmasked";
  const beats: Beat[] = [];
  const add = (seconds: number, scene: Beat["scene"], said?: string, heard?: () => void) =>
    beats.push({ key: `unmasking ${beats.length}`, acts: ["unmasking"], seconds, scene, said, sound: heard });

  const votes = inSuspense(finale);
  const count = (seconds: number, words: string, turned: number, lit: number[], heard?: () => void) =>
    add(seconds, <Count {...{ finale, votes, turned, lit, words }} />, words, heard);
  if (finale.secret) {
    count(2, t("mysterium.show.votes_in"), 0, [], sound.dread);
    votes.forEach(({ seat, group }, place) => {
      const words = t("mysterium.show.vote", { name: names[seat] ?? "", suspect: groupName(groups, group) });
      count(1.6, words, place + 1, [group], sound.turnCard);
    });
    if (tie) count(1.6, t("mysterium.show.tie"), votes.length, tie.groups, sound.dread);
  }
  if (tie) count(3.2, tieText(tie, names), votes.length, [finale.accused ?? 0]);

  const suspect = groupName(groups, finale.accused ?? 0);
  const accusal = t("mysterium.show.accusal", { suspect });
  const answer = t(won ? "mysterium.show.guilty" : "mysterium.show.innocent");
  const knock = () => (sound.knock(1), vibrate(60));
  add(2.6, <Accusal finale={finale} words={accusal} />, accusal, sound.dread);
  add(1.7, <Accusal finale={finale} words={accusal} mood="knock" />, undefined, knock);
  add(2, <Accusal finale={finale} words={answer} mood={won ? "yes" : "no"} />, answer, won ? sound.found : knock);

  KINDS.forEach((kind, stage) => {
    add(1.3, <Clue key={kind} finale={finale} kind={kind} turned={false} />, undefined, sound.whisper);
    add(2.3, <Clue key={kind} finale={finale} kind={kind} turned />, clauses(finale)[stage], sound.turnCard);
  });

  const ending = won ? "unmasked" : "escaped";
  const tableau = (
    <div class={`mys-scene mys-tableau ${won ? "mys-scene-yes" : ""}`}>
      <Headline ending={ending} />
      <Solution finale={finale} />
    </div>
  );
  add(4, tableau, t(`mysterium.result.${ending}_why`, { suspect }), () => sound.unmask(won));
  return beats;
}

function Count(props: { finale: FinaleView; votes: Vote[]; turned: number; lit: number[]; words: string }) {
  const { finale, votes, turned, lit, words } = props;
  const { names } = useSeance();
  const cast = votes.slice(0, turned);
  const isIn = (group: number) => turned < votes.length || cast.some((vote) => vote.group === group);
  const dimmed = finale.groups.flatMap((_, group) => (isIn(group) ? [] : [group]));
  const below = (
    <ul class="mys-votes">
      {finale.votes.map((vote) => (
        <li key={vote.seat} class={cast.includes(vote) ? "mys-vote-turned" : ""}>
          <b>{cast.includes(vote) && vote.group + 1}</b>
          <Emblem seat={vote.seat} label={names[vote.seat]} />
        </li>
      ))}
    </ul>
  );
  return (
    <Scene above={<h3 key={words}>{words}</h3>} below={below}>
      <Spread plan={useGroups({ groups: finale.groups, names, votes: cast, lit, dimmed })} />
    </Scene>
  );
}

function Accusal({ finale, words, mood }: { finale: FinaleView; words: string; mood?: "knock" | "yes" | "no" }) {
  const [who = "", where = "", what = ""] = finale.groups[finale.accused ?? 0] ?? [];
  const pile = (card: string, kind: Sought) => ({ items: [<Card key={card} card={card} kind={kind} />], of: kind });
  return (
    <Scene
      mood={mood}
      above={
        <h3 key={words} class={mood === "yes" || mood === "no" ? "mys-judgement" : ""}>
          {words}
        </h3>
      }
      below={<Knocks mood={mood} />}
    >
      <Spread
        class="mys-accused"
        plan={[
          { ...pile(who, "character"), weight: 25, naming: 0.3, class: "mys-judged" },
          [pile(where, "location"), pile(what, "object")],
        ]}
      />
    </Scene>
  );
}

/** One of the last visions, and then the card that it meant. The sentence grows with each. */
function Clue({ finale, kind, turned }: { finale: FinaleView; kind: Sought; turned: boolean }) {
  const stage = KINDS.indexOf(kind);
  const [clue = "", card = ""] = [finale.clues[stage], culpritOf(finale)[stage]];
  const sentence = (
    <p class="mys-sentence">
      {clauses(finale).map((clause, place) => (
        <span key={place} class={place < stage ? "" : place === stage && turned ? "mys-telling" : "mys-untold"}>
          {clause}{" "}
        </span>
      ))}
    </p>
  );
  const meant = turned ? (
    <Card key={card} card={card} kind={kind} class="mys-turned" />
  ) : (
    <Slot key="back" kind={kind} faceDown />
  );
  return (
    <Scene above={<h3>{t(`mysterium.which.${kind}`)}</h3>} below={sentence}>
      <Spread
        plan={[
          { items: [<Card key={clue} card={clue} kind="vision" class="mys-fresh" />], of: "vision" },
          { items: [meant], of: kind, weight: 1.3, class: "mys-unmasked" },
        ]}
      />
    </Scene>
  );
}
