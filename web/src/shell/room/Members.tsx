// Who is at the table, and what one may do about each of them.
import { useState } from "preact/hooks";
import { Button, Confirm, IconButton, Player, refusalText, save, Sheet, t, TextField, type TextKey } from "../../kit";
import type { IconName } from "../../kit/Icon";
import type { MemberView, TableAction, View } from "../protocol";
import { isHost, isOwner, type TableProps } from "../session";
import { Watchers } from "./Watchers";

interface Deed {
  label: TextKey;
  icon: IconName;
  action: TableAction;
}

function moved(view: View, member: MemberView, by: number): TableAction {
  const members = view.members.map(({ id }) => id).filter((id) => id !== member.id);
  members.splice(view.members.indexOf(member) + by, 0, member.id);
  return { type: "reorder", members };
}

/** It mirrors the table's rules, only to offer nothing that would be refused. */
function deeds(view: View, member: MemberView): Deed[] {
  const hosting = isHost(view);
  const { id, bot } = member;
  const own = id === view.you;
  const between = view.phase !== "playing";
  const inGame = !between && view.players.includes(id);
  const place = view.members.indexOf(member);
  const offered: Deed[] = [];
  const offer = (when: boolean, label: TextKey, icon: IconName, action: TableAction) => {
    if (when && view.you !== null) offered.push({ label, icon, action });
  };

  offer(own, "members.rename", "spark", { type: "rename", name: member.name });
  offer(hosting && between && place > 0, "members.up", "up", moved(view, member, -1));
  offer(hosting && between && place < view.members.length - 1, "members.down", "down", moved(view, member, 1));
  offer((hosting || own) && !bot && !inGame, member.sitting_out ? "members.deal_in" : "members.sit_out", "pause", {
    type: "sit_out",
    member: id,
    out: !member.sitting_out,
  });
  offer(inGame && !bot && !member.stand_in && (hosting || own || member.away), "members.stand_in", "bot", {
    type: "stand_in",
    member: id,
  });
  offer(own && member.stand_in, "notice.take_back", "again", { type: "take_back" });
  offer(isOwner(view) && !own && !bot && !member.away, "members.hand_over", "crown", { type: "hand_over", member: id });
  offer(hosting && !own && id !== view.owner && !(bot && inGame), "members.kick", "trash", {
    type: "kick",
    member: id,
  });
  return offered;
}

export function Marks({ view, member }: { view: View; member: MemberView }) {
  const watching = view.phase === "playing" && !view.players.includes(member.id);
  const marks: (TextKey | false)[] = [
    member.id === view.you && "kit.you",
    member.id === view.owner ? "members.host" : member.id === view.host && "members.acting_host",
    watching ? "members.watching" : view.phase !== "playing" && member.sitting_out && "members.sitting_out",
  ];
  return <>{marks.map((mark) => mark && <span class="tag">{t(mark)}</span>)}</>;
}

function Rename({ name, send, onClose }: Pick<TableProps, "send"> & { name: string; onClose: () => void }) {
  const [error, setError] = useState<string | null>(null);

  async function rename(typed: string) {
    if (await send({ type: "rename", name: typed }, (refusal) => setError(refusalText(refusal)))) {
      save("name", typed);
      onClose();
    }
    return false;
  }

  return (
    <Sheet title={t("members.rename")} onClose={onClose}>
      <TextField
        label={t("door.name")}
        action={t("members.rename_go")}
        initial={name}
        autoFocus
        error={error}
        input={{ autocomplete: "nickname", autocapitalize: "words", enterkeyhint: "done" }}
        onSubmit={rename}
      />
    </Sheet>
  );
}

export function Members(table: TableProps) {
  const { view, send } = table;
  const [open, setOpen] = useState<{ id: number; step?: "kick" | "rename" } | null>(null);
  const chosen = view.members.find(({ id }) => id === open?.id);
  const close = () => setOpen(null);

  function perform(member: MemberView, action: TableAction) {
    if (action.type === "rename" || (action.type === "kick" && !member.bot))
      return setOpen({ id: member.id, step: action.type });
    if (action.type !== "reorder") close();
    void send(action);
  }

  return (
    <>
      <ol class="members">
        {view.members.map((member) => (
          <li key={member.id}>
            <span class="members-who">
              <Player member={member} />
              <Marks view={view} member={member} />
            </span>
            {deeds(view, member).length > 0 && (
              <IconButton
                icon="more"
                label={t("members.more", { name: member.name })}
                onClick={() => setOpen({ id: member.id })}
              />
            )}
          </li>
        ))}
      </ol>
      <Watchers {...table} />
      {chosen && open?.step === "rename" && <Rename name={chosen.name} send={send} onClose={close} />}
      {chosen && !open?.step && (
        <Sheet title={chosen.name} onClose={close}>
          <p class="soft small" role="status">
            {t("members.place", { place: view.members.indexOf(chosen) + 1, count: view.members.length })}
          </p>
          <div class="menu-list">
            {deeds(view, chosen).map(({ label, icon, action }) => (
              <Button key={label} kind="quiet" icon={icon} onClick={() => perform(chosen, action)}>
                {t(label)}
              </Button>
            ))}
          </div>
        </Sheet>
      )}
      {chosen && open?.step === "kick" && (
        <Confirm
          title={t("members.kick_title", { name: chosen.name })}
          action={t("members.kick_go")}
          danger
          onConfirm={() => send({ type: "kick", member: chosen.id })}
          onClose={close}
        >
          <p>{t(view.phase === "playing" ? "members.kick_in_game" : "members.kick_help")}</p>
        </Confirm>
      )}
    </>
  );
}
