// The last cards, the groups and the vote.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Confirm, Emblem, Hint, Icon, Player, sounds, t, useChange } from "../kit";
import { Card, CardBack, Slot, Trio } from "./Card";
import { KINDS } from "./deck";
import { Fit } from "./Fit";
import { CrowButton, Hand, HandViewer, Note } from "./Hand";
import { Glyph } from "./pieces";
import type { FinaleView, Vote } from "./protocol";
import { isGhost, reasonText, useSeance } from "./seance";
import { Track } from "./Status";
import { type Strip, Viewer } from "./Viewer";

const groupName = (group: number) => t("mysterium.group", { number: group + 1 });

export function FinaleScreen({ finale }: { finale: FinaleView }) {
  const { play } = useSeance();
  return isGhost(play) && play.phase === "culprit" ? <Accusing finale={finale} /> : <Voting finale={finale} />;
}

function Accusing({ finale }: { finale: FinaleView }) {
  const { picked, send } = useSeance();
  const [group, setGroup] = useState<number | null>(null);
  const [note, setNote] = useState("");
  const desk = useRef<HTMLDivElement>(null);
  // The button that was pressed is gone, and the keyboard needs a place to go on from.
  useChange(group, () => desk.current?.querySelector("button")?.focus());
  const cards = finale.groups[group ?? -1];
  const pinned: Strip = cards
    ? { title: groupName(group ?? 0), cards, at: cards[picked.length] }
    : { title: t("mysterium.groups"), cards: finale.groups.flat() };
  const wanted = KINDS[picked.length];
  const badge = (place: number) => KINDS[place] && <Glyph kind={KINDS[place]} />;
  const lay = () => group !== null && send({ type: "choose_culprit", group, cards: picked, note });
  function label() {
    if (!cards) return t("mysterium.choose_group");
    if (wanted) return t(`mysterium.pick_clue.${wanted}`);
    return t(picked.length > KINDS.length ? "mysterium.only_three" : "mysterium.lay");
  }
  return (
    <>
      <Hint id="mysterium.culprit">{t("mysterium.hint.culprit")}</Hint>
      <div ref={desk} class="mys-accusing">
        {cards ? (
          <section class="mys-culprit">
            <div class="mys-heading">
              <h3 class="eyebrow">{t("mysterium.the_culprit_is", { number: (group ?? 0) + 1 })}</h3>
              <Button kind="quiet" icon="back" onClick={() => setGroup(null)}>
                {t("mysterium.another_group")}
              </Button>
            </div>
            <Pairs group={cards} clues={picked} viewer={(card) => <HandViewer pinned={{ ...pinned, at: card }} />} />
          </section>
        ) : (
          <Groups
            finale={finale}
            onChoose={setGroup}
            viewer={(card) => <HandViewer pinned={{ ...pinned, at: card }} />}
          />
        )}
        <Hand pinned={pinned} badge={badge}>
          <Note note={note} onChange={setNote} />
        </Hand>
      </div>

      <Track />
      <div class="dock mys-dock">
        <CrowButton />
        <Button kind="primary" wide disabled={!cards || picked.length !== KINDS.length} onClick={lay}>
          {label()}
        </Button>
      </div>
    </>
  );
}

interface PairsProps {
  group: string[];
  clues: string[];
  viewer?: (card: string) => ComponentChildren;
  sharp?: boolean;
}

/** A group, with the vision that stands for each of its cards below it. */
export function Pairs({ group, clues, viewer, sharp }: PairsProps) {
  return (
    <div class="mys-pairs">
      <Trio cards={group} viewer={viewer} sharp={sharp} />
      <div class="mys-trio mys-clues">
        {KINDS.map((kind, stage) => (
          <div key={kind}>
            {clues[stage] ? (
              <Card key={clues[stage]} card={clues[stage]} kind="vision" sharp={sharp} />
            ) : (
              <Slot kind="vision">
                <Glyph kind={kind} />
              </Slot>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

function FinalViewer({ card }: { card: string }) {
  const finale = useSeance().play.finale;
  if (!finale) return null;
  const groupOf = (each: string) => groupName(finale.groups.findIndex((group) => group.includes(each)));
  return (
    <Viewer
      pinned={{ title: t("mysterium.last_vision"), cards: finale.shown, at: card }}
      main={{
        title: t("mysterium.groups"),
        cards: finale.groups.flat(),
        at: card,
        marks: (each) => <span class="mys-ribbon">{groupOf(each)}</span>,
      }}
    />
  );
}

export function FinalCards({ finale }: { finale: FinaleView }) {
  const { play } = useSeance();
  return (
    <section class="mys-final">
      <h3 class="eyebrow">{t("mysterium.last_vision")}</h3>
      <Fit kind="vision">
        {KINDS.map((_, place) => {
          const card = finale.shown[place];
          if (card)
            return (
              <Card
                key={card}
                card={card}
                kind="vision"
                class="mys-turned"
                sharp
                viewer={<FinalViewer card={card} />}
              />
            );
          if (play.phase === "vote") return <CardBack key={place} label={t("mysterium.face_down")} />;
          return (
            <Slot key={place} kind="vision">
              <span class="mys-mist" />
            </Slot>
          );
        })}
      </Fit>
      {play.phase === "vote" && <Voters finale={finale} />}
    </section>
  );
}

function Voters({ finale }: { finale: FinaleView }) {
  const { play, players } = useSeance();
  const seats = [...new Set(play.psychics.map(({ seat }) => seat))];
  if (seats.length < 2) return null;
  return (
    <ul class="mys-voters">
      {seats.map((seat) => {
        const state = finale.voted.includes(seat) ? "voted" : play.waiting_for.includes(seat) ? "voting" : "later";
        return (
          <li key={seat} class={`mys-voter-${state}`}>
            <Player member={players[seat]} bare /> <small>{t(`mysterium.voter.${state}`)}</small>
          </li>
        );
      })}
    </ul>
  );
}

interface GroupsProps {
  finale: Pick<FinaleView, "groups" | "votes" | "culprit" | "accused">;
  chosen?: number | null;
  onChoose?: (group: number) => void;
  viewer?: (card: string) => ComponentChildren;
}

function Groups(props: GroupsProps) {
  return <GroupList {...props} names={useSeance().names} />;
}

export function GroupList({ finale, names, chosen, onChoose, viewer }: GroupsProps & { names: string[] }) {
  return (
    <ol class={`mys-groups mys-groups-${finale.groups.length}`} aria-label={t("mysterium.groups")}>
      {finale.groups.map((cards, group) => (
        <li key={group} class={`mys-group ${group === (chosen ?? finale.culprit) ? "mys-group-chosen" : ""}`}>
          {onChoose ? (
            <button
              type="button"
              class="mys-group-number"
              aria-label={groupName(group)}
              aria-pressed={group === chosen}
              onClick={() => (sounds.tap(), onChoose(group))}
            >
              {group + 1}
              <span class="mys-ring">{group === chosen && <Icon name="check" />}</span>
            </button>
          ) : (
            <span class="mys-group-number" role="img" aria-label={groupName(group)}>
              {group + 1}
            </span>
          )}
          <Trio cards={cards} viewer={viewer} />
          <div class="mys-backers">
            {group === finale.culprit && <span class="tag mys-guilty">{t("mysterium.culprit")}</span>}
            {group === finale.accused && <span class="tag">{t("mysterium.accused")}</span>}
            {finale.votes
              .filter((vote) => vote.group === group)
              .map((vote) => (
                <Backer key={vote.seat} vote={vote} name={names[vote.seat] ?? ""} />
              ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

function Backer({ vote, name }: { vote: Vote; name: string }) {
  return (
    <span class="mys-backer">
      <Emblem seat={vote.seat} /> <bdi>{name}</bdi> {vote.reason && <i>{reasonText(vote.reason)}</i>}
    </span>
  );
}

function Voting({ finale }: { finale: FinaleView }) {
  const { play, names, send } = useSeance();
  const [draft, setDraft] = useState<number | null>(null);
  const seat = play.seat ?? -1;
  const openly = !play.track.length;
  const mine = finale.votes.find((vote) => vote.seat === seat)?.group ?? null;
  const isVoter = play.seat !== null && !isGhost(play);
  const mayVote = isVoter && play.phase === "vote" && (openly || play.waiting_for.includes(seat));
  const chosen = mayVote ? (draft ?? mine) : mine;
  const rival = openly && mine !== null && chosen === mine && finale.votes.find((vote) => vote.group !== mine);
  const vote = () => chosen !== null && send({ type: "cast_vote", group: chosen });
  return (
    <>
      {isVoter && <Hint id="mysterium.vote">{t("mysterium.hint.vote")}</Hint>}
      <div class="mys-voting">
        <FinalCards finale={finale} />
        <Groups
          finale={finale}
          chosen={chosen}
          onChoose={mayVote ? setDraft : undefined}
          viewer={(card) => <FinalViewer card={card} />}
        />
      </div>

      <Track />
      {mayVote && (
        <div class="dock mys-dock">
          {rival ? (
            <Dispute finale={finale} rival={names[rival.seat] ?? ""} group={rival.group} />
          ) : (
            <Button kind="primary" wide disabled={chosen === null || chosen === mine} onClick={vote}>
              {chosen === null
                ? t("mysterium.choose_group")
                : t(openly ? "mysterium.accuse" : "mysterium.vote_for", { number: chosen + 1 })}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** Giving way ends the game, and takes the place of the button that was just tapped, so it asks first. */
function Dispute({ finale, rival, group }: { finale: FinaleView; rival: string; group: number }) {
  const { view, send } = useSeance();
  const [asking, setAsking] = useState(false);
  return (
    <>
      {view.pace !== "instant" && (
        <Button disabled={finale.last_call} onClick={() => send({ type: "last_call" })}>
          {t("mysterium.last_call")}
        </Button>
      )}
      <Button kind="primary" wide onClick={() => setAsking(true)}>
        {t("mysterium.give_way", { name: rival })}
      </Button>
      {asking && (
        <Confirm
          title={t("mysterium.give_way", { name: rival })}
          action={t("mysterium.accuse", { number: group + 1 })}
          onConfirm={() => send({ type: "cast_vote", group })}
          onClose={() => setAsking(false)}
        >
          <Trio cards={finale.groups[group] ?? []} />
        </Confirm>
      )}
    </>
  );
}
