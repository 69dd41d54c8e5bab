// Asking the table whether two words are the same after all (M12).
import { Button, Name, rich, t } from "../kit";
import { lastAttempt, nameOf, wordOf, type PublicProps, type TableProps } from "./play";
import type { Verdict } from "./protocol";

/** One tap, because the time for it is short and the vote is the second step. */
export function AppealButtons({ view: { play }, send, kind }: TableProps & { kind?: "quiet" }) {
  const { appealable, attempt, turn, alone } = play;
  const last = lastAttempt(turn);
  const label = alone ? "medium.claim" : "medium.appeal";
  return (
    <>
      {appealable.map((other) => (
        <Button key={other} kind={kind} onClick={() => send({ type: "appeal", attempt: attempt - 1, other })}>
          {last && last.said.length > 2 ? t(`${label}.with`, { word: wordOf(last, other) }) : t(label)}
        </Button>
      ))}
    </>
  );
}

export function AppealQuestion(table: PublicProps) {
  const { appeal, appeal_kind, turn } = table.view.play;
  if (!appeal) return null;
  const [a, b] = appeal.map((seat) => <Name key={seat}>{wordOf(lastAttempt(turn), seat)}</Name>);
  return (
    <div class="md-question">
      <p class="eyebrow">
        {appeal_kind === "close" ? t("medium.close") : t("medium.appeal.by", { name: nameOf(table, appeal[0]) })}
      </p>
      <p class="md-cues">{rich("medium.appeal.question", { a, b })}</p>
    </div>
  );
}

export function verdictText({ kind, upheld, yes, no }: Verdict, name: string): string {
  if (kind === "claim") return t("medium.claim.won", { name });
  if (kind === "close" && yes + no === 0) return t("medium.close.unopposed");
  return t(`medium.${kind}.${upheld ? "won" : "lost"}`, { name, yes, no });
}

export function Ballot(table: TableProps) {
  const { may, step } = table.view.play;
  const vote = (yes: boolean) => () => table.send({ type: "vote", step, yes });
  return (
    <div class="md-ballot panel">
      <AppealQuestion {...table} />
      {may.includes("vote") && (
        <div class="md-buttons">
          <Button icon="close" onClick={vote(false)}>
            {t("medium.vote.no")}
          </Button>
          <Button icon="check" kind="primary" onClick={vote(true)}>
            {t("medium.vote.yes")}
          </Button>
        </div>
      )}
    </div>
  );
}
