// A private link that opens this seat on another device.
import { useEffect, useState } from "preact/hooks";
import { api, Button, Icon, Sheet, t, url, useTable } from "../../kit";
import { useAddress } from "../lobby/address";
import { CopyLink, Qr } from "../lobby/Qr";
import { explain } from "../server";

/** The link holds a key for one use, in the fragment, which no server or proxy ever sees. */
export function MoveSeat({ onClose }: { onClose: () => void }) {
  const { view, token } = useTable();
  const { base } = useAddress();
  const [devicesBefore] = useState(view.devices);
  const [cut, setCut] = useState<{ key: string; seconds: number } | null>(null);
  const [error, setError] = useState<string | null>(null);

  function cutKey() {
    setError(null);
    api<typeof cut>(`api/tables/${view.code}/keys`, { method: "POST", token }).then(setCut, (thrown: unknown) =>
      setError(explain(thrown)),
    );
  }
  useEffect(cutKey, []);

  const link = cut && base !== undefined && `${base ?? url("./")}${view.code}#key=${encodeURIComponent(cut.key)}`;
  return (
    <Sheet title={t("move.title")} onClose={onClose}>
      <div class="move-seat stack">
        {view.devices > devicesBefore ? (
          <p>
            <Icon name="check" /> {t("move.done_help")}
          </p>
        ) : link ? (
          <>
            <p>{t("move.help", { count: Math.round(cut.seconds / 60) })}</p>
            {base ? <Qr link={link} label={t("move.qr")} /> : <p class="soft small">{t("invite.unreachable")}</p>}
            <CopyLink link={link} label={t("move.link")} />
          </>
        ) : (
          <>
            <p role="status">{error ?? t("page.loading")}</p>
            {error && <Button onClick={cutKey}>{t("move.retry")}</Button>}
          </>
        )}
      </div>
    </Sheet>
  );
}
