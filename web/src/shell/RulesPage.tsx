import { t } from "../kit";
import { about, GAMES, useScreens } from "./games";
import { Brand, Waiting } from "./pages";
import { Link, usePage } from "./router";

export function RulesPage({ game }: { game: string }) {
  const screens = useScreens(game);
  const title = t("rules.title", { game: about(game) });
  usePage(title, game);
  return (
    <main class="page-centre page-rules">
      <Brand />
      <article class="page-card panel">
        <img class="scene" src={GAMES.get(game)?.art} alt="" />
        <div class="prose">
          <h1>{title}</h1>
          {screens ? <screens.Rules /> : <Waiting />}
        </div>
      </article>
      <Link to="" class="button button-primary">
        {t("rules.play")}
      </Link>
    </main>
  );
}
