// A bot's reason for its word.
import { Name, Sheet, t } from "../kit";
import type { Reason } from "./protocol";

export interface Explained {
  name: string;
  word: string;
  cues: string[];
  reason: Reason;
}

export function Why({ name, word, cues, reason, onClose }: Explained & { onClose: () => void }) {
  return (
    <Sheet title={t("medium.why.title", { name, word })} onClose={onClose}>
      <div class="stack">
        {reason.ties.map(({ score, link }, index) => (
          <div key={index} class="md-tie">
            <h3>
              <Name>{cues[index] ?? ""}</Name>
            </h3>
            <span
              class="md-tie-bar"
              role="img"
              aria-label={t("medium.why.strength", { percent: Math.round(score * 100) })}
              style={{ "--score": score }}
            />
            <p class="soft">{t(`medium.why.${link}`, { word, cue: cues[index] ?? "" })}</p>
          </div>
        ))}
        {reason.runners_up.length > 0 && <p>{t("medium.why.runners_up", { words: reason.runners_up })}</p>}
      </div>
    </Sheet>
  );
}
