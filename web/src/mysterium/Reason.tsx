// A bot's reason, in words.
import { lookUp, t } from "../kit";
import { cueText } from "../text";
import type { Meaning, Reason } from "./protocol";

/** A psychic goes by a likeness, where the ghost meant it. */
export function reasonText(reason: Reason, by: "psychic" | "ghost"): string {
  const cues = reason.cues.map(cueText);
  const plain = t(`mysterium.reason.${!cues.length ? "hunch" : by === "ghost" ? "meant" : "likeness"}`, { cues });
  return reason.code === "likeness" ? plain : (lookUp(`mysterium.reason.${reason.code}`, { cues }) ?? plain);
}

export function Because({ reason, by }: { reason: Reason; by: "psychic" | "ghost" }) {
  return <>{reasonText(reason, by)}</>;
}

/** One speaker's line: a person's own note, or a bot's reason. */
export function Said({ who, by, note, reason }: Partial<Meaning> & { who: string; by: "psychic" | "ghost" }) {
  if (!note && !reason) return null;
  return (
    <p class="mys-said">
      <b>{t("mysterium.recap.speaker", { name: who })}</b>{" "}
      <i dir="auto">{note || (reason && <Because reason={reason} by={by} />)}</i>
    </p>
  );
}
