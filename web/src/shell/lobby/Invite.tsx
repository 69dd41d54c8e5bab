import { useState } from "preact/hooks";
import { Button, Choice, Icon, Sheet, t, url, useTable } from "../../kit";
import { ShareButton } from "../sharing/ShareButton";
import { spoken, useAddress, type Address } from "./address";
import { CopyLink, Qr } from "./Qr";

export function Code({ code }: { code: string }) {
  return (
    <p class="table-code">
      <span class="eyebrow">{t("invite.code")}</span> <strong translate={false}>{code}</strong>
    </p>
  );
}

export function Invite({ code }: { code: string }) {
  const address = useAddress();
  const { locked } = useTable().view;
  const [open, setOpen] = useState<"qr" | "help" | "tv" | null>(null);
  const close = () => setOpen(null);
  const { base } = address;
  const qr = base && <Qr link={base + code} label={t("invite.qr")} />;
  return (
    <div class="invite stack">
      <div class="invite-top">
        {base !== null && (
          <button type="button" class="invite-qr" aria-label={t("invite.enlarge")} onClick={() => setOpen("qr")}>
            {qr}
          </button>
        )}
        <div>
          <Code code={code} />
          <p class="soft small">{t(base === null ? "invite.unreachable" : "invite.scan")}</p>
        </div>
      </div>
      {base !== null && <CopyLink link={base ? base + code : ""} label={t("invite.link")} />}
      {locked && <p class="soft small">{t("invite.locked")}</p>}
      {address.shared && <p class="soft small">{t("invite.cloudflare")}</p>}
      <ShareButton />
      <div class="invite-more">
        <Button kind="quiet" icon="tv" onClick={() => setOpen("tv")}>
          {t("invite.tv")}
        </Button>
        {base && !address.shared && (
          <Button kind="quiet" onClick={() => setOpen("help")}>
            {t(address.choices.length > 1 ? "invite.help_or_choose" : "invite.help")}
          </Button>
        )}
      </div>
      {open === "qr" && (
        <Sheet title={t("invite.scan_title")} onClose={close}>
          {qr}
        </Sheet>
      )}
      {open === "help" && <Help address={address} code={code} onClose={close} />}
      {open === "tv" && (
        <Sheet title={t("invite.tv")} onClose={close}>
          <div class="stack">
            <p>{t(base ? "invite.tv_help" : "invite.tv_help_here")}</p>
            {base && <p class="address">{spoken(`${base}tv/${code}`)}</p>}
            <a class="button" href={url(`tv/${code}`)} target="_blank" rel="noreferrer">
              <Icon name="tv" />
              {t("invite.tv_here")}
            </a>
          </div>
        </Sheet>
      )}
    </div>
  );
}

function Help({ address, code, onClose }: { address: Address; code: string; onClose: () => void }) {
  const base = address.base ?? "";
  return (
    <Sheet title={t("invite.help_title")} onClose={onClose}>
      <div class="stack">
        {address.choices.length > 1 && (
          <Choice
            label={t("invite.address")}
            help={t("invite.address_help")}
            value={base}
            options={address.choices.map((value) => ({ value, label: spoken(value) }))}
            onChange={address.choose}
          />
        )}
        <ol class="invite-tips stack">
          <li>{t("invite.tip_network")}</li>
          <li>{t("invite.tip_vpn")}</li>
          <li>{t("invite.tip_firewall")}</li>
          <li>{t("invite.tip_type", { address: base + code })}</li>
          <li>{t("invite.tip_far")}</li>
        </ol>
      </div>
    </Sheet>
  );
}
