// Say it aloud: recording what the table heard.
import { useState } from "preact/hooks";
import { Button, Sheet, t } from "../kit";
import { nameOf, speakers, type TableProps } from "./play";

export function Recorder(table: TableProps) {
  const { turn, attempt } = table.view.play;
  const [asksAboutSilence, setAsks] = useState(false);
  const all = speakers(turn);
  const linker = all[2];
  const links = linker === undefined ? [] : turn.pair.map((seat) => [seat, linker]);
  const record = (matched: number[], silent?: boolean) => () =>
    table.send({ type: "record", attempt, matched, silent });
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
            <Button kind="danger" onClick={record([], true)}>
              {t("medium.record.end")}
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
