// The last cards, the groups and the vote.
import { useState } from "preact/hooks";
import { Button, Confirm, Hint, Player, sounds, t } from "../kit";
import { Card, Pick, Slot } from "./Card";
import { KINDS } from "./deck";
import { useGallery } from "./Gallery";
import { groupName, Trio, useGroups } from "./Groups";
import { Mark } from "./pieces";
import type { FinaleView, Vote } from "./protocol";
import { MoveButton, Screen } from "./Screen";
import { ownPsychics, type Seance, useSeance } from "./seance";
import { Spread } from "./Spread";
import { Status, Track } from "./Status";
import { Viewer } from "./Viewer";

function choose({ redraft }: Seance, group: number): void {
  sounds.tap();
  redraft({ group });
}

/** The group that this seat has voted for, and the one that it has marked since. */
function choices({ play, draft }: Seance) {
  const cast = play.finale?.votes.find((vote) => vote.seat === play.seat)?.group ?? null;
  return { cast, chosen: play.may.cast_vote ? (draft.group ?? cast) : cast };
}

export function Voting({ finale }: { finale: FinaleView }) {
  const seance = useSeance();
  const { play, view } = seance;
  const { cast, chosen } = choices(seance);
  const rival = play.may.give_way && chosen === cast && finale.votes.find((vote) => vote.seat !== play.seat);
  const first = (
    <>
      {view.clock && <Status />}
      {play.may.cast_vote && <Hint id="mysterium.vote">{t("mysterium.hint.vote")}</Hint>}
      <LastVision finale={finale} />
    </>
  );
  const dock = rival ? (
    <Dispute finale={finale} rival={rival} />
  ) : (
    <MoveButton move={chosen !== null && chosen !== cast && { type: "cast_vote", group: chosen }}>
      {chosen === null
        ? t(play.may.cast_vote ? "mysterium.choose_group" : "mysterium.vote_later")
        : t(chosen === cast ? "mysterium.voted_for" : finale.secret ? "mysterium.vote_for" : "mysterium.accuse", {
            suspect: groupName(finale.groups, chosen),
          })}
    </MoveButton>
  );
  return (
    <Screen first={first} dock={ownPsychics(play).length > 0 && dock}>
      <Voters finale={finale} />
      <Track />
    </Screen>
  );
}

/** The three final cards, as far as they are turned, and the groups that they could mean. */
export function LastVision({ finale }: { finale: FinaleView }) {
  const seance = useSeance();
  const { play, names } = seance;
  const { chosen } = choices(seance);
  const { groups, votes, shown } = finale;
  const viewer = (card: string) => <FinalViewer card={card} />;
  const ring = (group: number) =>
    play.may.cast_vote && (
      <Pick label={groupName(groups, group)} pressed={group === chosen} onClick={() => choose(seance, group)} />
    );
  const suspects = useGroups({ groups, names, votes, lit: [chosen, finale.culprit], viewer, extra: ring });
  const items = KINDS.map((_, place) => {
    const card = shown[place];
    return card ? (
      <Card key={card} card={card} kind="vision" class="mys-turned" viewer={viewer(card)} />
    ) : (
      <Slot key={place} kind="vision" faceDown={play.phase === "vote"}>
        <span class="mys-mist" />
      </Slot>
    );
  });
  return (
    <Spread steady plan={[{ items, of: "vision", title: t("mysterium.last_vision"), class: "mys-final" }, suspects]} />
  );
}

function FinalViewer({ card }: { card: string }) {
  const seance = useSeance();
  const { show } = useGallery();
  const { finale, may } = seance.play;
  if (!finale) return null;
  const groupOf = (each: string) => finale.groups.findIndex((group) => group.includes(each));
  return (
    <Viewer
      pinned={{ title: t("mysterium.last_vision"), cards: finale.shown, at: card }}
      main={{
        title: t("mysterium.groups"),
        cards: finale.groups.flat(),
        at: card,
        marks: (each) => <span class="mys-ribbon">{t("mysterium.group", { number: groupOf(each) + 1 })}</span>,
      }}
      action={(each) =>
        may.cast_vote && (
          <Button kind="primary" onClick={() => (choose(seance, groupOf(each)), show?.(null))}>
            {t("mysterium.suspect", { suspect: groupName(finale.groups, groupOf(each)) })}
          </Button>
        )
      }
    />
  );
}

export function Voters({ finale }: { finale: FinaleView }) {
  const { play, players } = useSeance();
  const seats = [...new Set(play.psychics.map(({ seat }) => seat))];
  if (seats.length < 2 || play.phase !== "vote") return null;
  return (
    <ul class="mys-voters">
      {seats.map((seat) => {
        const state = finale.voted.includes(seat) ? "voted" : play.waiting_for.includes(seat) ? "voting" : "later";
        return (
          <li key={seat} class={`mys-voter-${state}`}>
            <Player member={players[seat]} bare /> {state === "voted" && <Mark yes />}{" "}
            <small>{t(`mysterium.voter.${state}`)}</small>
          </li>
        );
      })}
    </ul>
  );
}

/** Giving way ends the game, and takes the place of the button that was just tapped, so it asks first. */
function Dispute({ finale: { groups }, rival: { seat, group } }: { finale: FinaleView; rival: Vote }) {
  const { play, names, send } = useSeance();
  const [asking, setAsking] = useState(false);
  const goAlong = t("mysterium.give_way", { name: names[seat] ?? "" });
  return (
    <>
      <Button kind="primary" wide onClick={() => setAsking(true)}>
        {goAlong}
      </Button>
      {play.may.last_call && <Button onClick={() => send({ type: "last_call" })}>{t("mysterium.last_call")}</Button>}
      {asking && (
        <Confirm
          title={goAlong}
          action={t("mysterium.accuse", { suspect: groupName(groups, group) })}
          onConfirm={() => send({ type: "cast_vote", group })}
          onClose={() => setAsking(false)}
        >
          <Trio cards={groups[group] ?? []} />
        </Confirm>
      )}
    </>
  );
}
