// How far the site has got with downloading and starting.
import "./site.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon, t } from "../kit";
import icon from "../shell/art/icon.svg";
import { pageUrl } from "../shell/router";
import { listeners, state } from "./link";

function useProgress() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = () => redraw({});
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  return state();
}

function Doing({ percent }: { percent: number | null }) {
  const { python, stalled } = state();
  if (python === "failed") return <p role="alert">{t("site.failed")}</p>;
  if (stalled) return <p role="alert">{t("site.stalled")}</p>;
  if (percent === null) return <p>{t("site.starting")}</p>;
  const text = t("site.downloading", { percent });
  return (
    <>
      <p aria-hidden="true">{text}</p>
      <progress class="site-progress" max={100} value={percent} aria-label={text} />
    </>
  );
}

/** One quiet line of the home page. */
export function Status() {
  const { python, needed, kept, worksOffline } = useProgress();
  const percent = kept === 100 ? null : (kept ?? needed);
  const isBusy = python !== "running" || percent !== null;
  return (
    <div class="site-status soft small">
      {isBusy && <Doing percent={percent} />}
      <p role="status">
        {!isBusy && kept === 100 && worksOffline && (
          <>
            <Icon name="check" /> {t("site.ready")}
          </>
        )}
      </p>
    </div>
  );
}

/** Covers the page while a table waits for Python or for a language. */
export function Curtain() {
  const { python, needed, isWanted } = useProgress();
  const isDown = isWanted && (python !== "running" || needed !== null);
  useLayoutEffect(() => {
    document.getElementById("app")?.toggleAttribute("inert", isDown);
  }, [isDown]);
  if (!isDown) return null;
  return (
    <div class="site-curtain">
      <div class="waiting">
        <img src={icon} alt="" width="64" height="64" />
        <Doing percent={needed} />
        {needed !== null && <p class="small">{t("site.once")}</p>}
        <a href={pageUrl("")} class="button button-quiet">
          <Icon name="back" />
          {t("page.home")}
        </a>
      </div>
    </div>
  );
}
