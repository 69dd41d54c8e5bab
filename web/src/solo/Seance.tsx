// How a day's séance went, on the screen and as lines for a chat.
import { useState } from "preact/hooks";
import { Button, Icon, Sheet, t, toast, url } from "../kit";
import { about } from "../shell/games";
import { CopyLink } from "../shell/lobby/Qr";
import { streak, useProgress, type Seance } from "../shell/progress";
import { dayName } from "./pieces";

interface Props {
  game: string;
  seance: Seance;
}

const SQUARES = ["⬛", "🟩", "🟨", "🟧"];
const SOUGHT = ["character", "location", "object", "culprit"] as const;
const shade = (mark: number) => Math.min(mark, SQUARES.length - 1);

function summary({ game, seance: { score } }: Props): string {
  return t(game === "medium" ? "daily.medium.score" : "daily.mysterium.score", { count: score });
}

function useStreak({ game, seance }: Props): number {
  return streak(useProgress().days[game], seance.day);
}

export function Marks(props: Props) {
  const { game, seance } = props;
  const count = useStreak(props);
  return (
    <>
      <ol class={game === "medium" ? "solo-marks" : "solo-marks solo-marks-named"}>
        {seance.marks.map((mark, index) => (
          <li key={index} style={{ "--order": index }}>
            <b role="img" class={`solo-mark-${shade(mark)}`} aria-label={t("daily.mark", { count: mark })}>
              {mark > 1 ? mark : <Icon name={mark ? "check" : "close"} />}
            </b>
            {game !== "medium" && <small>{t(`daily.sought.${SOUGHT[index] ?? "culprit"}`)}</small>}
          </li>
        ))}
      </ol>
      <p class="solo-summary">
        {summary(props)}
        {count > 0 && <small>{t("daily.streak", { count })}</small>}
      </p>
    </>
  );
}

/** The lines name no card and no word. Only an address on the open web is of use to their readers. */
export function ShareButton(props: Props) {
  const { game, seance } = props;
  const [byHand, setByHand] = useState(false);
  const count = useStreak(props);
  const lines = [
    t("daily.shared", { game: about(game), date: dayName(seance.day) }),
    seance.marks.map((mark) => SQUARES[shade(mark)]).join(""),
    summary(props),
    count > 1 && `🕯️ ${t("daily.streak", { count })}`,
    location.protocol === "https:" && url("./"),
  ];
  const text = lines.filter(Boolean).join("\n");

  async function share() {
    try {
      if (matchMedia("(pointer: coarse)").matches && "share" in navigator) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      toast(t("daily.copied"));
    } catch (error) {
      // Over plain HTTP a browser has neither way.
      if (!(error instanceof DOMException && error.name === "AbortError")) setByHand(true);
    }
  }

  return (
    <>
      <Button kind="primary" wide onClick={share}>
        {t("daily.share")}
      </Button>
      {byHand && (
        <Sheet title={t("daily.share")} onClose={() => setByHand(false)}>
          <CopyLink link={text} label={t("daily.lines")} command />
        </Sheet>
      )}
    </>
  );
}
