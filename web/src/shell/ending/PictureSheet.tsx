// The game as pictures, to look at and then to share or save.
import { useEffect, useState } from "preact/hooks";
import { Button, list, Sheet, t, useTable } from "../../kit";
import { download } from "../../kit/files";
import { useCards } from "../../pictures/cards";
import { about, type Screens } from "../games";
import { Waiting } from "../pages";
import { useRecord } from "./record";

/** Browsers drop downloads that follow each other at once. */
const DOWNLOAD_GAP_MS = 400;

interface Drawn {
  alt: string;
  files: File[];
  addresses: string[];
}

function usePictures(screens: Screens, whole: boolean, attempt: number): Drawn | string | undefined {
  const { game } = useTable().view;
  const { record, told, error, fileName } = useRecord();
  const cards = useCards();
  const [drawn, setDrawn] = useState<Drawn | string>();
  useEffect(() => {
    if (!told) return;
    let addresses: string[] = [];
    let wanted = true;
    setDrawn(undefined);
    const subject = { ...screens.keepsake(told), game: about(game), players: list(told.names), cards };
    import("./pages")
      .then(({ drawPages }) => drawPages(subject, getComputedStyle(document.documentElement), whole))
      .then((pages) => {
        if (!wanted) return;
        const name = (index: number) => (whole ? `${fileName}-${index + 1}.jpg` : `${fileName}.jpg`);
        const files = pages.map((page, index) => new File([page], name(index), { type: page.type }));
        addresses = files.map((file) => URL.createObjectURL(file));
        setDrawn({ alt: subject.headline, files, addresses });
      })
      .catch(() => wanted && setDrawn(t("recap.failed")));
    return () => {
      wanted = false;
      for (const address of addresses) URL.revokeObjectURL(address);
    };
  }, [record, Object.keys(cards).length, attempt]);
  return drawn ?? error?.message;
}

export function PictureSheet(props: { screens: Screens; whole?: boolean; onClose: () => void }) {
  const { screens, whole = false, onClose } = props;
  const [attempt, setAttempt] = useState(0);
  const drawn = usePictures(screens, whole, attempt);
  return (
    <Sheet title={t(whole ? "recap.pages" : "recap.picture")} class="recap-sheet" onClose={onClose}>
      {typeof drawn === "object" ? (
        <Pictures {...drawn} />
      ) : drawn ? (
        <div class="recap-page stack">
          <p role="alert">{drawn}</p>
          <Button onClick={() => setAttempt(attempt + 1)}>{t("recap.retry")}</Button>
        </div>
      ) : (
        <Waiting />
      )}
    </Sheet>
  );
}

function Pictures({ alt, files, addresses }: Drawn) {
  // The share sheet needs HTTPS, which a home network doesn't have. It rejects when someone closes it.
  const canShare = "canShare" in navigator && navigator.canShare({ files });
  const share = () => navigator.share({ files }).catch(() => undefined);
  const save = () => files.forEach((file, index) => setTimeout(() => download(file), index * DOWNLOAD_GAP_MS));
  return (
    <>
      <div class="recap-pictures">
        {addresses.map((address, index) => (
          <a key={address} href={address} download={files[index]?.name}>
            <img src={address} alt={alt} width={1080} height={1350} />
          </a>
        ))}
      </div>
      <div class="recap-tools row row-fill">
        {canShare && (
          <Button kind="primary" icon="upload" onClick={share}>
            {t("recap.share")}
          </Button>
        )}
        <Button kind={canShare ? "plain" : "primary"} icon="download" onClick={save}>
          {t("recap.save", { count: files.length })}
        </Button>
      </div>
    </>
  );
}
