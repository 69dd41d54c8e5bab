// A bot's reason, in words.
import { lookUp, t, url } from "../kit";
import { useCards } from "../pictures/cards";
import { Picture } from "../pictures/Picture";
import { motifsText } from "../text";
import type { Link, Meaning, Reason } from "./protocol";

type By = "psychic" | "ghost";

/** Why the ghost gave one card. */
function linkText({ strength, cues }: Link): string {
  const [first] = cues;
  if (!first) return t(strength === "clear" ? "mysterium.reason.look" : "mysterium.reason.nothing");
  if (!first.meant)
    return t(`mysterium.reason.${strength === "clear" ? "shared" : "faint"}`, { cues: motifsText(cues) });
  const [seen = "", meant = ""] = motifsText([first]);
  return t("mysterium.reason.linked", { seen, meant });
}

/** One sentence for a whole choice. A program's reason may have any code, and cues without links. */
function summary({ code, cues, links }: Reason, by: By): string {
  const linked = links.flatMap((link) => link.cues);
  const args = { cues: linked.length ? motifsText(linked.slice(0, 2)) : cues };
  const plain = t(`mysterium.reason.${!args.cues.length ? "hunch" : by === "ghost" ? "meant" : "likeness"}`, args);
  return code === "likeness" ? plain : (lookUp(`mysterium.reason.${code}`, args) ?? plain);
}

/** As plain text. The ghost has a sentence for each card that it gave, and several are numbered in the cards' order. */
export function reasonText(reason: Reason, by: By): string {
  if (by === "psychic" || !reason.links.length) return summary(reason, by);
  const sentences = reason.links.map(linkText);
  return sentences.map((text, at) => (sentences.length > 1 ? `(${at + 1})\u00a0${text}` : text)).join(" ");
}

export function Because({ reason, by }: { reason: Reason; by: By }) {
  const pictures = useCards();
  if (by === "psychic" || reason.links.length < 2) return <>{reasonText(reason, by)}</>;
  return (
    <span class="mys-links">
      {reason.links.map((link, at) => {
        const picture = pictures[link.vision];
        return (
          <span key={at} class="mys-link">
            {picture && <Picture src={url(picture.small)} alt="" />}
            {linkText(link)}
          </span>
        );
      })}
    </span>
  );
}

/** One speaker's line: a person's own note, or a bot's reason. */
export function Said({ who, by, note, reason }: Partial<Meaning> & { who: string; by: By }) {
  if (!note && !reason) return null;
  return (
    <p class="mys-said">
      <b>{t("mysterium.recap.speaker", { name: who })}</b>{" "}
      <i dir="auto">{note || (reason && <Because reason={reason} by={by} />)}</i>
    </p>
  );
}
