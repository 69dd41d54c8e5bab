import { rich, Sheet, t } from "../kit";
import { site } from "./link";

export function HostHelp({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={t("site.host_title")} onClose={onClose}>
      <div class="stack">
        <p class="soft">{t("site.host_why")}</p>
        <ol class="site-steps stack">
          <li>{t("site.host_get")}</li>
          <li>{rich("site.host_run", { command: <code translate={false}>python3 run.py</code> })}</li>
          <li>{t("site.host_invite")}</li>
        </ol>
        {site.source && (
          <a class="button button-primary" href={site.source} target="_blank" rel="noreferrer">
            {t("site.host_download")}
          </a>
        )}
      </div>
    </Sheet>
  );
}
