// The whole night, with its secrets: every vision beside the card that it meant.
import { Name, t, useTable } from "../kit";
import type { RecapProps } from "../shell/game";
import { Tokens } from "./Board";
import { Card, Slot } from "./Card";
import { Stamp } from "./Circle";
import { KINDS } from "./deck";
import { GroupList, Pairs } from "./Finale";
import { Gallery } from "./Gallery";
import { Pawn, Progress } from "./pieces";
import type { Meaning, Recap as Story } from "./protocol";
import { psychicName, reasonText, roman, sitters } from "./seance";
import { Viewer } from "./Viewer";

export function Recap({ recap, names, code }: RecapProps<Story>) {
  const { finale } = recap;
  const summary = {
    name: names[recap.ghost] ?? "",
    difficulty: t(`mysterium.difficulty.${recap.difficulty}`),
    count: recap.hours,
  };
  return (
    <Gallery code={code} version={useTable().view.deck?.id ?? ""}>
      <div class="mys-recap">
        <p class="soft">
          {t(`mysterium.result.${recap.won ? "won" : finale ? "escaped" : "dawn"}`)}
          {" · "}
          {t("mysterium.recap.summary", summary)}
        </p>
        {finale && (
          <section>
            <h3>{t("mysterium.finale")}</h3>
            <div class="mys-result-cards">
              <div>
                <Pairs group={finale.groups[finale.culprit ?? 0] ?? []} clues={finale.clues} />
                <Meant meaning={finale.meaning} />
              </div>
              <GroupList finale={finale} names={names} />
            </div>
          </section>
        )}
        {sitters(recap).map(({ index, found }) => (
          <section key={index}>
            <h3 class="mys-sitter-name">
              <Pawn psychics={recap.psychics} index={index} />
              <Name>{psychicName(recap.psychics, names, index)}</Name>
              <Progress found={found.length} />
            </h3>
            {KINDS.map((kind, stage) => (
              <Trail key={kind} recap={recap} names={names} index={index} stage={stage} />
            ))}
          </section>
        ))}
      </div>
    </Gallery>
  );
}

/** The hours that one psychic spent on one card. */
function Trail({ recap, names, index, stage }: { recap: Story; names: string[]; index: number; stage: number }) {
  const dreams = recap.dreams.filter(({ verdict }) => verdict.psychic === index && verdict.stage === stage);
  const [kind, answer] = [KINDS[stage], recap.answers[index]?.[stage]];
  if (!dreams.length || !kind || !answer) return null;
  const viewer = (at: string) => (
    <Viewer
      pinned={{ title: t("mysterium.the_answer"), cards: [answer] }}
      main={{ title: t("mysterium.kind.vision"), cards: dreams.flatMap(({ vision }) => vision), at }}
    />
  );
  return dreams.map(({ vision, meaning, reason, verdict }) => (
    <div key={verdict.hour} class="mys-recap-hour">
      <div class="mys-recap-cards">
        <figure class="mys-recap-vision" style={{ "--across": Math.min(vision.length, 3) || 1 }}>
          <figcaption>{t("mysterium.hour", { hour: roman(verdict.hour) })}</figcaption>
          <div>
            {vision.map((card) => (
              <Card key={card} card={card} kind="vision" viewer={viewer(card)} />
            ))}
          </div>
        </figure>
        <figure class={`mys-${kind}`}>
          <figcaption>{t(verdict.right ? "mysterium.recap.found" : "mysterium.recap.meant")}</figcaption>
          <Card card={answer} kind={kind}>
            {verdict.right && <Stamp right />}
          </Card>
        </figure>
        {!verdict.right && (
          <figure class={`mys-${kind}`}>
            <figcaption>{t("mysterium.recap.guessed")}</figcaption>
            {verdict.guess ? (
              <Card card={verdict.guess} kind={kind}>
                <Stamp right={false} />
              </Card>
            ) : (
              <Slot kind={kind}>{t("mysterium.no_guess")}</Slot>
            )}
          </figure>
        )}
      </div>
      <div class="mys-recap-words">
        <Meant meaning={meaning} />
        {reason && <Said who={psychicName(recap.psychics, names, index)} words={reasonText(reason)} />}
        <Tokens tokens={verdict.tokens} psychics={recap.psychics} names={names} />
      </div>
    </div>
  ));
}

function Meant({ meaning: { note, reason } }: { meaning: Meaning }) {
  const words = note || (reason && reasonText(reason, "meant"));
  return words ? <Said who={t("mysterium.the_ghost")} words={words} /> : null;
}

function Said({ who, words }: { who: string; words: string }) {
  return (
    <p class="mys-said">
      <Name>{t("mysterium.recap.speaker", { name: who })}</Name> <i dir="auto">{words}</i>
    </p>
  );
}
