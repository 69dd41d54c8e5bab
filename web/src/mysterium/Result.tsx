// How the night ended.
import { useContext } from "preact/hooks";
import { Button, t, useTable } from "../kit";
import { cardText } from "../pictures/names";
import { KINDS } from "./deck";
import { AllAnswers } from "./GhostScreen";
import { groupName, useGroups, usePairs } from "./Groups";
import { Candle } from "./pieces";
import type { FinaleView, PlayView, TieBreak } from "./protocol";
import { Said } from "./Reason";
import { useSeance } from "./seance";
import { ReplayContext } from "./show/beats";
import { Spread } from "./Spread";
import { Viewer } from "./Viewer";

type Ending = NonNullable<PlayView["ending"]>;
type Told = Pick<FinaleView, "groups" | "culprit" | "clues">;

export function Result({ ending }: { ending: Ending }) {
  const { play, names } = useSeance();
  const { isTv } = useTable();
  const replay = useContext(ReplayContext);
  const { finale } = play;
  return (
    <section class={`mys-result mys-result-${ending}`}>
      <Headline ending={ending} />
      {finale ? (
        <>
          <div class="mys-solution">
            <Solution finale={finale} />
            <Said who={t("mysterium.the_ghost")} by="ghost" {...finale.meaning} />
          </div>
          <div class="mys-ballot">
            <Ballot finale={finale} names={names} />
            {finale.tie && <p class="soft">{tieText(finale.tie, names)}</p>}
            {!isTv && (
              <Button kind="quiet" icon="again" onClick={replay}>
                {t("mysterium.show.again")}
              </Button>
            )}
          </div>
        </>
      ) : (
        <AllAnswers />
      )}
    </section>
  );
}

export function Headline({ ending }: { ending: Ending }) {
  const { play, view } = useSeance();
  const { finale } = play;
  // The story says for itself what a win has come to.
  const isTold = view.mode?.of.type === "case" && ending === "unmasked";
  const suspect = finale ? groupName(finale.groups, finale.accused ?? 0) : "";
  return (
    <header class={`mys-headline mys-headline-${ending}`}>
      <Candle />
      <div>
        <h2>{t(`mysterium.result.${ending}`)}</h2>
        {!isTold && <p class="soft">{t(`mysterium.result.${ending}_why`, { suspect })}</p>}
      </div>
      <Candle />
    </header>
  );
}

export const culpritOf = ({ groups, culprit }: Told): string[] => groups[culprit ?? 0] ?? [];

/** "It was…, in…, with…": a clause for each of the culprit's cards. */
export const clauses = (finale: Told): string[] =>
  KINDS.map(
    (kind, stage) =>
      cardText(culpritOf(finale)[stage] ?? "").told ??
      t(`mysterium.told.${kind}`, { number: (finale.culprit ?? 0) + 1 }),
  );

export const tieText = ({ by, seat }: TieBreak, names: string[]) =>
  t(`mysterium.tie.${by}`, { name: names[seat] ?? "" });

/** The culprit's three cards, each beside the vision that meant it. */
export function Solution({ finale }: { finale: Told }) {
  const cards = culpritOf(finale);
  const viewer = (card: string) => {
    const stage = Math.max(cards.indexOf(card), finale.clues.indexOf(card));
    return (
      <Viewer
        pinned={{ title: t("mysterium.last_vision"), cards: finale.clues, at: finale.clues[stage] }}
        main={{ title: t("mysterium.culprit"), cards, at: cards[stage] }}
      />
    );
  };
  return (
    <>
      <Spread class="mys-unmasked" plan={usePairs(cards, finale.clues, viewer)} />
      <p class="mys-sentence">{clauses(finale).join(" ")}</p>
    </>
  );
}

/** Every group, with the votes that it got. */
export function Ballot(props: { finale: Told & Pick<FinaleView, "votes" | "accused">; names: string[] }) {
  const { groups, votes, culprit, accused } = props.finale;
  const ribbon = (group: number) =>
    (group === culprit || group === accused) && (
      <span class="mys-ribbon">{t(group === culprit ? "mysterium.culprit" : "mysterium.accused")}</span>
    );
  return <Spread plan={useGroups({ groups, votes, names: props.names, lit: [culprit], extra: ribbon })} />;
}
