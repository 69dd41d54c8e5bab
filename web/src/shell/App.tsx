import "./pages.css";
import { GAMES } from "./games";
import { Home } from "./home/Home";
import { Boundary, Farewell } from "./pages";
import { readCode, usePath } from "./router";
import { RulesPage } from "./RulesPage";
import { TablePage } from "./TablePage";
import { TvDoor, TvPage } from "./tv/TvPage";

function Page({ path: [first, second] }: { path: string[] }) {
  if (!first) return <Home />;
  if (first === "rules" && second && GAMES.has(second)) return <RulesPage game={second} />;
  const isTv = first.toLowerCase() === "tv";
  if (isTv && !second) return <TvDoor />;
  const code = readCode(isTv ? (second ?? "") : first);
  if (!code) return <Farewell why="no_table" />;
  return isTv ? <TvPage code={code} /> : <TablePage code={code} />;
}

export function App() {
  const path = usePath();
  return (
    <Boundary key={path.join("/")}>
      <Page path={path} />
    </Boundary>
  );
}
