// The operator's control of the tunnel, and the news of it. No other browser loads this.
import "./sharing.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, Button, Sheet, t, toast } from "../../kit";
import { CopyLink } from "../lobby/Qr";
import { explain, refreshServer, useServer, type Sharing as State } from "../server";
import { ASKED } from "./ShareButton";

const POLL_MS = 1500;

/** `code` is the table on this page, if there is one. */
export default function Sharing({ code }: { code: string | null }) {
  const idle = useServer()?.sharing?.state === "off";
  const sharing = useServer(idle ? undefined : POLL_MS)?.sharing;
  const [open, setOpen] = useState<"asked" | "changed" | null>(null);
  const lastAddress = useRef<string | null>(null);

  useEffect(() => {
    const show = () => setOpen("asked");
    addEventListener(ASKED, show);
    return () => removeEventListener(ASKED, show);
  }, []);

  useEffect(() => {
    if (sharing?.state === "off") lastAddress.current = null;
    if (sharing?.state === "lost" && !open) toast(t("sharing.lost"));
    if (sharing?.state === "missing" || sharing?.state === "failing") setOpen("asked");
    if (!sharing?.address) return;
    if (lastAddress.current === sharing.address) toast(t("sharing.back"));
    else if (lastAddress.current) setOpen("changed");
    lastAddress.current = sharing.address;
  }, [sharing?.state, sharing?.address]);

  if (!open || !sharing) return null;
  return (
    <Sheet title={t("sharing.title")} onClose={() => setOpen(null)}>
      <div class="stack">
        {sharing.state === "off" ? <Offer /> : <Progress sharing={sharing} code={code} changed={open === "changed"} />}
      </div>
    </Sheet>
  );
}

function switchSharing(method: "POST" | "DELETE"): void {
  api("api/sharing", { method }).then(refreshServer, (error: unknown) => toast(explain(error)));
}

function Offer() {
  return (
    <>
      <p>{t("sharing.offer")}</p>
      <p class="soft small">{t("sharing.strangers")}</p>
      <p class="soft small">{t("sharing.cloudflare")}</p>
      <Button kind="primary" icon="globe" wide onClick={() => switchSharing("POST")}>
        {t("sharing.start")}
      </Button>
    </>
  );
}

function Progress({ sharing, code, changed }: { sharing: State; code: string | null; changed: boolean }) {
  const { state, address, detail } = sharing;
  const ready = changed ? "sharing.changed" : code ? "sharing.on" : "sharing.on_without_table";
  return (
    <>
      <p role="status">{t(state === "on" || state === "off" ? ready : `sharing.${state}`)}</p>
      {address && <CopyLink link={address + (code ?? "")} label={t("sharing.link")} />}
      {state === "missing" && detail && <CopyLink link={detail} label={t("sharing.install")} command />}
      <p class="soft small">{t(address ? "invite.cloudflare" : "sharing.cloudflare")}</p>
      <div class="sharing-stop">
        {address && <p class="soft small">{t("sharing.stop_help")}</p>}
        <Button kind="quiet" onClick={() => switchSharing("DELETE")}>
          {t(address ? "sharing.stop" : "kit.cancel")}
        </Button>
      </div>
    </>
  );
}
