import { useState } from "preact/hooks";
import { Button, list, Sheet, t, useTable } from "../../kit";
import { download } from "../../kit/files";
import { about, type Screens } from "../games";
import { Waiting } from "../pages";
import { PictureSheet } from "./PictureSheet";
import { useRecord } from "./record";

export function RecapSheet({ screens, onClose }: { screens: Screens; onClose: () => void }) {
  const { game } = useTable().view;
  const { record, told, error, fileName } = useRecord();
  const [saving, setSaving] = useState(false);
  const saveRecord = () =>
    download(new File([JSON.stringify(record, null, 2)], `${fileName}.json`, { type: "application/json" }));
  return (
    <Sheet title={t("recap.title")} size="wide" class="recap-sheet" onClose={onClose}>
      {told ? (
        <>
          <div class="recap-page">
            <div class="recap-heading">
              <p class="recap-game">{about(game)}</p>
              <p class="soft">{list(told.names)}</p>
            </div>
            <screens.Recap {...told} />
          </div>
          <div class="recap-tools row row-fill">
            <Button kind="primary" icon="download" onClick={() => setSaving(true)}>
              {t("recap.pages")}
            </Button>
            <Button onClick={saveRecord}>{t("recap.json")}</Button>
          </div>
        </>
      ) : (
        <Waiting text={error?.message} />
      )}
      {saving && <PictureSheet screens={screens} whole onClose={() => setSaving(false)} />}
    </Sheet>
  );
}
