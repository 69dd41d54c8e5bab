// The ghost chooses the culprit, and a card each for its character, location and object.
import { Button, Hint, sounds, t } from "../kit";
import { cardText } from "../pictures/names";
import { Pick } from "./Card";
import { KINDS } from "./deck";
import { picked } from "./draft";
import { groupName, useGroups, usePairs } from "./Groups";
import { CrowButton, handOf, HandViewer, NoteButton } from "./Hand";
import type { FinaleView } from "./protocol";
import { MoveButton, Screen } from "./Screen";
import { useSeance } from "./seance";
import { Spread } from "./Spread";
import { Status, Track } from "./Status";
import type { Strip } from "./Viewer";

export function Accusing({ finale: { groups } }: { finale: FinaleView }) {
  const seance = useSeance();
  const { play, names, draft, redraft } = seance;
  const { group, picks } = draft;
  const culprit = groups[group ?? -1];
  const gap = KINDS.findIndex((_, stage) => !picks[stage]);
  const pinned: Strip = { title: t("mysterium.groups"), cards: culprit ?? groups.flat(), at: culprit?.[gap] };
  const viewer = (card: string) =>
    play.hand.includes(card) ? (
      <HandViewer pinned={{ ...pinned, at: culprit?.[picks.indexOf(card)] }} card={card} />
    ) : (
      <HandViewer pinned={{ ...pinned, at: card }} />
    );
  const choose = (each: number) => (
    <Pick label={groupName(groups, each)} pressed={false} onClick={() => (sounds.tap(), redraft({ group: each }))} />
  );
  const suspects = useGroups({ groups, names, viewer, extra: choose });
  const pairs = usePairs(culprit ?? [], picks, viewer);
  const lay = { type: "choose_culprit", cards: picked(draft), note: draft.notes.finale } as const;

  function label() {
    const kind = KINDS[gap];
    if (!culprit) return t("mysterium.choose_culprit");
    if (!kind) return t("mysterium.lay");
    const card = cardText(culprit[gap] ?? "").label ?? t(`mysterium.kind.${kind}`);
    return t("mysterium.pick_clue", { card });
  }

  const first = (
    <>
      <Hint id="mysterium.culprit">{t("mysterium.hint.culprit")}</Hint>
      {group !== null && (
        <div class="mys-heading">
          <h3>{t("mysterium.the_culprit_is", { suspect: groupName(groups, group) })}</h3>
          <Button kind="quiet" icon="back" onClick={() => redraft({ group: null })}>
            {t("mysterium.another_group")}
          </Button>
        </div>
      )}
      <Spread steady plan={[culprit ? { ...pairs, weight: 5 } : { ...suspects, weight: 5 }, handOf(seance, pinned)]} />
    </>
  );
  const dock = (
    <>
      <MoveButton move={group !== null && gap < 0 && { ...lay, group }}>{label()}</MoveButton>
      <NoteButton about="finale" />
      <CrowButton />
    </>
  );
  return (
    <Screen first={first} dock={dock}>
      <Status />
      <Track />
    </Screen>
  );
}
