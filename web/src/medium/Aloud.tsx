// Say it aloud: recording what the table heard.
import { useState } from "preact/hooks";
import { Button, Sheet, t } from "../kit";
import { nameOf, type TableProps } from "./play";

export function Recorder(table: TableProps) {
  const { turn, attempt, speakers: all } = table.view.play;
  const [asksAboutSilence, setAsks] = useState(false);
  const linker = all[2];
  const links = linker === undefined ? [] : turn.pair.map((seat) => [seat, linker]);
  const record = (matched: number[], silent?: boolean, spoke?: number[]) => () =>
    table.send({ type: "record", attempt, matched, silent, spoke });
  const allBut = (...silent: number[]) => all.filter((seat) => !silent.includes(seat));
  const only = (matched: number[], silent?: boolean) => (
    <Button key={matched.join()} onClick={record(matched, silent)}>
      {t("medium.record.only", { names: matched.map((seat) => nameOf(table, seat)) })}
    </Button>
  );
  return (
    <>
      <Button onClick={record([])}>{t("medium.record.miss")}</Button>
      <Button kind="primary" icon="spark" onClick={record(all)}>
        {t(links.length ? "medium.record.all" : "medium.record.meld")}
      </Button>
      {links.length > 0 && [turn.pair, ...links].map((matched) => only(matched))}
      <Button kind="quiet" class="md-own-line" onClick={() => setAsks(true)}>
        {t("medium.record.silent")}
      </Button>
      {asksAboutSilence && (
        <Sheet title={t("medium.record.silent")} onClose={() => setAsks(false)}>
          <div class="stack">
            <p>{t("medium.pass.partner")}</p>
            {links.map((matched) => only(matched, true))}
            {turn.pair.map((seat) => (
              <Button key={seat} kind="danger" onClick={record([], true, allBut(seat))}>
                {t("medium.record.one_silent", { name: nameOf(table, seat) })}
              </Button>
            ))}
            <Button kind="danger" onClick={record([], true, allBut(...turn.pair))}>
              {t("medium.record.both_silent")}
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}

export function UndoRecord({ view: { play }, send }: TableProps) {
  return (
    <Button
      kind="quiet"
      icon="again"
      class="md-own-line"
      onClick={() => send({ type: "undo_record", step: play.step })}
    >
      {t(`medium.record.undo.${play.ending ?? "miss"}`)}
    </Button>
  );
}
