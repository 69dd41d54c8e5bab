// A bot's reason for its word.
import { language, Name, Sheet, t } from "../kit";
import type { CueLink, Reason } from "./protocol";

export interface Explained {
  name: string;
  word: string;
  cues: string[];
  reason: Reason;
}

function linkText(word: string, cue: string, { link, phrase, reverse }: CueLink): string {
  if (phrase) return t("medium.why.in_phrase", { phrase });
  if (link === "kind" || link === "part") {
    return t(`medium.why.${link}`, reverse ? { lesser: word, greater: cue } : { lesser: cue, greater: word });
  }
  return t(`medium.why.${link}`, { word, cue });
}

/** The reason in one sentence, which names the link if the bot can. */
export function because({ word, cues: [first = "", second = ""], reason: { fact, ties } }: Explained): string {
  // A fact is in the language of the cards, so in another it is quoted and not made part of the sentence.
  if (fact) return t(fact.language === language ? "medium.why.fact" : "medium.why.quoted", { word, fact: fact.text });
  const [a, b] = ties;
  const [fitsA, fitsB] = ties.map(({ link }) => link !== "weak" && link !== "unknown");
  if (a.phrase && b.phrase) return t("medium.why.both_phrases", { word, first: a.phrase, second: b.phrase });
  if (!fitsA && !fitsB) return t("medium.why.guess", { word });
  if (!fitsA || !fitsB) return t("medium.why.association", { word, cue: fitsA ? first : second });
  if (a.phrase) return t("medium.why.one_phrase", { word, cue: second, phrase: a.phrase });
  if (b.phrase) return t("medium.why.one_phrase", { word, cue: first, phrase: b.phrase });
  return t("medium.why.both", { word, first, second });
}

export function Why({ onClose, ...explained }: Explained & { onClose: () => void }) {
  const { name, word, cues, reason } = explained;
  return (
    <Sheet title={t("medium.why.title", { name, word })} onClose={onClose}>
      <div class="stack">
        <p>
          <strong>{because(explained)}</strong>
        </p>
        {reason.ties.map((tie, index) => (
          <div key={index} class="md-tie">
            <h3>
              <Name>{cues[index] ?? ""}</Name>
            </h3>
            <span
              class="md-tie-bar"
              role="img"
              aria-label={t("medium.why.strength", { percent: Math.round(tie.score * 100) })}
              style={{ "--score": tie.score }}
            />
            <p class="soft">{linkText(word, cues[index] ?? "", tie)}</p>
          </div>
        ))}
        {reason.runners_up.length > 0 && <p>{t("medium.why.runners_up", { words: reason.runners_up })}</p>}
      </div>
    </Sheet>
  );
}
