// The small whole-screen pages: waiting, farewells and faults.
import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Button, refusalText, t } from "../kit";
import icon from "./art/icon.svg";
import type { Bye } from "./protocol";
import { Link, usePage } from "./router";

export function Brand() {
  return (
    <Link to="" class="brand">
      <img src={icon} alt="" width="32" height="32" />
      {t("app.name")}
    </Link>
  );
}

export function Card({ title, art, children }: { title: string; art?: string; children: ComponentChildren }) {
  return (
    <main class="page-centre">
      <Brand />
      <div class="page-card panel">
        {art && <img class="scene" src={art} alt="" />}
        <div class="stack">
          <h1>{title}</h1>
          {children}
        </div>
      </div>
    </main>
  );
}

export function Waiting({ text = t("page.loading") }: { text?: string }) {
  return (
    <div class="waiting">
      <img src={icon} alt="" width="64" height="64" />
      <p role="status">{text}</p>
    </div>
  );
}

export function WaitingPage({ text }: { text?: string }) {
  return (
    <main class="page-centre">
      <h1 class="sr-only">{t("app.name")}</h1>
      <Waiting text={text} />
    </main>
  );
}

export function Farewell({ why, children }: { why: Bye["code"]; children?: ComponentChildren }) {
  usePage(t("app.name"));
  return (
    <Card title={t(`bye.${why}`)}>
      <p role="alert">{refusalText({ code: why })}</p>
      {why === "locked" && <p class="soft">{t("bye.locked_help")}</p>}
      <Link to="" class="button button-primary">
        {t("page.home")}
      </Link>
      {children}
    </Card>
  );
}

/** The server has the whole game, so a reload mends whatever goes wrong in the page. */
export function Boundary({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((thrown) => window.reportError?.(thrown));
  if (!error) return <>{children}</>;
  return (
    <Card title={t("page.broken")}>
      <p role="alert">{t("page.broken_help")}</p>
      <Button kind="primary" onClick={() => location.reload()}>
        {t("page.reload")}
      </Button>
    </Card>
  );
}
