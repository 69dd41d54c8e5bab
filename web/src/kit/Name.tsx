import type { MemberView } from "../shell/protocol";
import { t } from "../text";
import { Emblem } from "./Emblem";

/** Someone's own text, a name or a word, which can't reorder what is around it. */
export function Name({ children }: { children: string }) {
  return <bdi class="name">{children}</bdi>;
}

function mark(member: MemberView): string | null {
  if (member.stand_in) return t("kit.stand_in");
  if (member.bot) return t("kit.bot");
  return member.away ? t("kit.away") : null;
}

/** Emblem, name, and unless `bare` a mark for a bot or for someone away. */
export function Player({ member, bare }: { member: MemberView | undefined; bare?: boolean }) {
  if (!member) return null;
  const note = bare ? null : mark(member);
  return (
    <span class="player">
      <Emblem member={member.id} />
      <Name>{member.name}</Name>
      {note && <span class={`tag ${member.away && !member.bot ? "tag-warn" : ""}`}>{note}</span>}
    </span>
  );
}
