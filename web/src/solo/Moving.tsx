// Taking one's progress to another device, as a file or a link.
import { useRef, useState } from "preact/hooks";
import { Button, Confirm, Sheet, t, TextField, toast, url } from "../kit";
import { download } from "../kit/files";
import { CopyLink } from "../shell/lobby/Qr";
import { changeProgress, useProgress, type Progress } from "../shell/progress";
import { go } from "../shell/router";
import { merged, read, toCode, toText } from "./merging";
import { candlesOf } from "./pieces";

const LARGEST_FILE = 1_000_000;

function takeIn(other: Progress): void {
  changeProgress((own) => Object.assign(own, merged(own, other)));
  toast(t("moving.done"));
}

export function Moving({ onClose }: { onClose: () => void }) {
  const progress = useProgress();
  const [error, setError] = useState<string | null>(null);
  const chooser = useRef<HTMLInputElement>(null);

  function take(text: string): boolean {
    const other = read(text);
    if (typeof other === "string") {
      setError(t(`moving.${other}`));
      return false;
    }
    onClose();
    takeIn(other);
    return true;
  }

  async function takeFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) take(file.size > LARGEST_FILE ? "" : await file.text().catch(() => ""));
    input.value = "";
  }

  const saveFile = () => download(new File([toText(progress)], "parlour-progress.json", { type: "application/json" }));
  return (
    <Sheet title={t("moving.title")} onClose={onClose}>
      <div class="stack">
        <h3 class="eyebrow">{t("moving.from")}</h3>
        <p class="soft small">{t("moving.from_help")}</p>
        <CopyLink link={`${url("./")}#progress=${toCode(progress)}`} label={t("moving.link")} />
        <Button icon="download" onClick={saveFile}>
          {t("moving.save")}
        </Button>
        <h3 class="eyebrow solo-apart">{t("moving.to")}</h3>
        <TextField
          label={t("moving.paste")}
          action={t("moving.add")}
          error={error}
          onSubmit={async (typed) => take(typed)}
        />
        <Button icon="upload" onClick={() => chooser.current?.click()}>
          {t("moving.choose")}
        </Button>
        <input ref={chooser} type="file" hidden onChange={(event) => takeFile(event.currentTarget)} />
      </div>
    </Sheet>
  );
}

/** Somebody has opened a link with progress in it. It may not be their own, so they are asked. */
export function Arrival({ link, onClose }: { link: string; onClose: () => void }) {
  const other = read(link);
  if (typeof other === "string") {
    return (
      <Sheet title={t("moving.arrival")} onClose={onClose}>
        <p role="alert">{t(`moving.${other}`)}</p>
      </Sheet>
    );
  }
  const games = Object.values(other.records).reduce((sum, { played }) => sum + played, 0);
  const days = Object.values(other.days)
    .flat()
    .reduce((sum, [first, last]) => sum + last - first + 1, 0);
  const add = () => {
    takeIn(other);
    go("record");
  };
  return (
    <Confirm title={t("moving.arrival")} action={t("moving.add")} onConfirm={add} onClose={onClose}>
      <p>{t("moving.holds", { games, days, candles: candlesOf(other) })}</p>
      <p class="soft">{t("moving.keeps")}</p>
    </Confirm>
  );
}
