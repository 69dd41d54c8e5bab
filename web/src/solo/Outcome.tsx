// The end of a mode's game: what it came to, and the next step.
import { Button, Icon, t } from "../kit";
import { CASES, dayOf, useProgress, type Progress, type Seance } from "../shell/progress";
import type { Case, Daily, ModeView } from "../shell/protocol";
import { useCounted } from "../shell/results";
import { Link } from "../shell/router";
import { isHost } from "../shell/session";
import { joined } from "./merging";
import type { ModeProps } from "./Opening";
import { Candles, dayName, MOST_CANDLES, Tale, told } from "./pieces";
import { Marks, ShareButton } from "./Seance";

function seanceOf({ result }: ModeView, { date }: Daily): Seance {
  return { day: dayOf(date), marks: result?.marks ?? [], score: result?.score ?? 0 };
}

function note(progress: Progress, game: string, mode: ModeView): void {
  const { of } = mode;
  if (of.type === "case") {
    const { tries = 0, candles = 0 } = progress.cases[of.number] ?? {};
    progress.cases[of.number] = {
      tries: Math.max(tries, of.tries + 1),
      candles: Math.max(candles, mode.result?.candles ?? 0),
    };
    return;
  }
  const seance = seanceOf(mode, of);
  progress.days[game] = joined([...(progress.days[game] ?? []), [seance.day, seance.day]]);
  if (seance.day > (progress.seances[game]?.day ?? -Infinity)) progress.seances[game] = seance;
}

export function Outcome({ mode, ...table }: ModeProps) {
  const { game } = table.view;
  const { of } = mode;
  useCounted(table, (progress) => note(progress, game, mode));
  return (
    <section class="solo-card solo-outcome panel stack">
      {of.type === "daily" ? (
        <>
          <h2 class="eyebrow">{t("daily.of", { date: dayName(dayOf(of.date)) })}</h2>
          <Marks game={game} seance={seanceOf(mode, of)} />
          <Link to="" class="button button-quiet">
            <Icon name="back" />
            {t("page.home")}
          </Link>
        </>
      ) : (
        <Closing {...table} mode={mode} of={of} />
      )}
    </section>
  );
}

function turnTo({ send }: ModeProps, number: number, tries: number): Promise<boolean> {
  return send({ type: "set_options", options: { mode: { type: "case", number, tries } } });
}

function Closing({ of, ...table }: ModeProps & { of: Case }) {
  const candles = table.mode.result?.candles ?? 0;
  return (
    <>
      <h2>{told(of.number, "title")}</h2>
      <Candles lit={candles} />
      <Tale text={candles ? told(of.number, "closing") : t("story.lost")} />
      <div class="solo-links">
        <Link to="story" class="button button-quiet">
          <Icon name="book" />
          {t("story.all")}
        </Link>
        {isHost(table.view) && candles > 0 && candles < MOST_CANDLES && (
          <Button kind="quiet" icon="again" onClick={() => turnTo(table, of.number, of.tries + 1)}>
            {t("story.again")}
          </Button>
        )}
      </div>
    </>
  );
}

export function NextStep(table: ModeProps) {
  const { view, mode } = table;
  const { of } = mode;
  const { cases } = useProgress();
  if (!isHost(view)) return null;
  if (of.type === "daily") return <ShareButton game={view.game} seance={seanceOf(mode, of)} />;
  const isWon = Boolean(mode.result?.candles);
  if (isWon && of.number === CASES) {
    return (
      <Link to="story" class="button button-primary">
        {t("story.end")}
      </Link>
    );
  }
  const number = of.number + Number(isWon);
  return (
    <Button kind="primary" wide onClick={() => turnTo(table, number, cases[number]?.tries ?? 0)}>
      {t(isWon ? "story.next" : "story.again")}
    </Button>
  );
}
