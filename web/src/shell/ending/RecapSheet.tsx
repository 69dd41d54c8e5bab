import { useRef, useState } from "preact/hooks";
import { Button, list, Sheet, t, toast, useTable } from "../../kit";
import { about, type Screens } from "../games";
import { Waiting } from "../pages";
import type { View } from "../protocol";
import { useFetched } from "../server";

interface GameRecord {
  names: string[];
  recap: unknown;
  earlier?: { seat: number; name: string; until: number }[];
}

function download(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function RecapSheet({ view, screens, onClose }: { view: View; screens: Screens; onClose: () => void }) {
  const { data: record, error } = useFetched<GameRecord>(`api/tables/${view.code}/record`, useTable().token);
  const page = useRef<HTMLDivElement>(null);
  const [drawing, setDrawing] = useState(false);
  const fileName = `${view.game}-${view.code}-${view.match}`;

  const nameAt = (seat: number, turn: number) =>
    record?.earlier?.find((player) => player.seat === seat && turn < player.until)?.name ?? record?.names[seat] ?? "";

  async function savePicture() {
    if (!page.current || drawing) return;
    setDrawing(true);
    try {
      const { photograph } = await import("./photograph");
      download(await photograph(page.current), `${fileName}.jpg`);
    } catch {
      toast(t("recap.failed"));
    }
    setDrawing(false);
  }

  function saveRecord() {
    download(new Blob([JSON.stringify(record, null, 2)], { type: "application/json" }), `${fileName}.json`);
  }

  return (
    <Sheet title={t("recap.title")} size="wide" class="recap-sheet" onClose={onClose}>
      {record ? (
        <>
          <div ref={page} class="recap-page">
            <div class="recap-heading">
              <p class="recap-game">{about(view.game)}</p>
              <p class="soft">{list(record.names)}</p>
            </div>
            <screens.Recap recap={record.recap} names={record.names} nameAt={nameAt} code={view.code} />
          </div>
          <div class="recap-tools row row-fill">
            <Button kind="primary" icon="download" aria-busy={drawing} onClick={savePicture}>
              {t("recap.picture")}
            </Button>
            <Button onClick={saveRecord}>{t("recap.json")}</Button>
          </div>
        </>
      ) : (
        <Waiting text={error?.message} />
      )}
    </Sheet>
  );
}
