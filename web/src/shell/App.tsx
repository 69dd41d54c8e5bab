import "./pages.css";
import { t } from "../kit";
import { CodeField } from "./CodeField";
import { GAMES, useSolo } from "./games";
import { Home } from "./home/Home";
import { Boundary, Card, WaitingPage } from "./pages";
import { readCode, usePage, usePath } from "./router";
import { RulesPage } from "./RulesPage";
import { useCan } from "./server";
import { SharingSheet } from "./sharing/ShareButton";
import { TablePage } from "./TablePage";
import { TvDoor, TvPage } from "./tv/TvPage";

function NoSuchPage() {
  usePage(t("page.missing"));
  const hasGuests = useCan("guests");
  return (
    <Card title={t("page.missing")}>
      {hasGuests && <p class="soft">{t("page.missing_help")}</p>}
      {hasGuests && <CodeField action={t("home.join")} />}
    </Card>
  );
}

function SoloPage({ name }: { name: "StoryPage" | "RecordPage" }) {
  const Shown = useSolo()?.[name] ?? WaitingPage;
  return <Shown />;
}

function Page({ path: [first, second] }: { path: string[] }) {
  if (!first) return <Home />;
  // No table has one of these two for its code, since a code has no vowels.
  if (first === "story") return <SoloPage name="StoryPage" />;
  if (first === "record") return <SoloPage name="RecordPage" />;
  if (first === "rules" && second && GAMES.has(second)) return <RulesPage game={second} />;
  const isTv = first.toLowerCase() === "tv";
  if (isTv && !second) return <TvDoor />;
  const code = readCode(isTv ? (second ?? "") : first);
  if (!code) return <NoSuchPage />;
  return isTv ? <TvPage code={code} /> : <TablePage code={code} />;
}

export function App() {
  const path = usePath();
  const [first = ""] = path;
  return (
    <>
      <Boundary key={path.join("/")}>
        <Page path={path} />
      </Boundary>
      {first.toLowerCase() !== "tv" && (
        <SharingSheet code={["rules", "story", "record"].includes(first) ? null : readCode(first)} />
      )}
    </>
  );
}
