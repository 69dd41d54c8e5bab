import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { Button, Icon, t, url } from "../../kit";
import { backend } from "../../kit/backend";
import icon from "../art/icon.svg";
import { CodeField } from "../CodeField";
import { about, GAMES, useSolo } from "../games";
import { KeptNotice } from "../KeptNotice";
import { LanguagePicker } from "../LanguagePicker";
import { useOpening, type Wish } from "../opening";
import { changeProgress, DIFFICULTIES, useProgress, type Difficulty } from "../progress";
import { Link, usePage } from "../router";
import { useSeats } from "../seats";
import { useCan } from "../server";
import { ShareButton } from "../sharing/ShareButton";
import { Alone } from "./Alone";
import { ServerTables } from "./ServerTables";

const MOST_TABLES_SHOWN = 3;
const SHOWN_FOR_MS = 14 * 24 * 3600 * 1000;

export function Home() {
  const { open, asking } = useOpening();
  const [asksToHost, setAsksToHost] = useState(false);
  const hasGuests = useCan("guests");
  const { local } = backend;
  usePage(t("home.title"));

  return (
    <div class="home">
      <header class="home-head">
        <h1>
          <img src={icon} alt="" width="56" height="56" />
          {t("app.name")}
        </h1>
        <p class="home-tagline">{t(hasGuests ? "home.tagline" : "site.tagline")}</p>
        {local && <local.Status />}
        <KeptNotice />
      </header>
      <main>
        <div class="home-join">
          {hasGuests && <CodeField action={t("home.join")} />}
          <YourTables />
        </div>
        <div class="home-games">
          {[...GAMES.keys()].map((game) => (
            <GameCard
              key={game}
              game={game}
              onOpen={(wish) => (hasGuests || wish.quick ? open(wish) : setAsksToHost(true))}
            />
          ))}
        </div>
        <Alone onOpen={open} />
      </main>
      <footer class="home-foot">
        <LanguagePicker />
        {hasGuests && (
          <Link to="tv" class="button button-quiet">
            <Icon name="tv" />
            {t("home.tv")}
          </Link>
        )}
        <ShareButton kind="quiet" />
        <ServerTables />
        <p class="soft small">
          {t("home.credits")} <a href={url("licences.txt")}>{t("home.licences")}</a>
        </p>
      </footer>
      {asksToHost && local && <local.HostHelp onClose={() => setAsksToHost(false)} />}
      {asking}
      <ProgressLink />
    </div>
  );
}

function GameCard({ game, onOpen }: { game: string; onOpen: (wish: Wish) => void }) {
  const listing = GAMES.get(game);
  const { difficulty, bests, records } = useProgress();
  const hasGuests = useCan("guests");
  const options = listing?.hasDifficulty ? { difficulty } : {};
  const best = bests[game];
  const offersDifficulty =
    listing?.hasDifficulty && (difficulty !== "easy" || Object.keys(records).some((level) => level.startsWith(game)));
  const forFriends = (
    <Button kind={hasGuests ? "primary" : "plain"} icon="people" wide onClick={() => onOpen({ game })}>
      {t("home.open")}
    </Button>
  );
  return (
    <section class="game-card panel" data-theme={game} aria-labelledby={`game-${game}`}>
      <img class="scene" src={listing?.art} alt="" />
      <div class="game-card-body stack">
        <div>
          <h2 id={`game-${game}`}>{about(game)}</h2>
          <p class="eyebrow">{about(game, "facts")}</p>
        </div>
        <p class="game-card-blurb">{about(game, "blurb")}</p>
        {hasGuests && forFriends}
        <div class="game-card-quick">
          {listing?.quick.map((quick) => (
            <Button
              key={quick.label}
              kind={hasGuests ? "plain" : "primary"}
              onClick={() => onOpen({ game, quick, options })}
            >
              {t(quick.label)}
            </Button>
          ))}
        </div>
        {!hasGuests && forFriends}
        <div class="game-card-foot">
          <Link to={`rules/${game}`} class="button button-quiet">
            <Icon name="book" />
            {t("rules.link")}
          </Link>
          {best && <span class="soft small">{t("ending.best", { score: best.score })}</span>}
          {offersDifficulty && <DifficultyPicker difficulty={difficulty} />}
        </div>
      </div>
    </section>
  );
}

function DifficultyPicker({ difficulty }: { difficulty: Difficulty }) {
  const choose = (chosen: string) => changeProgress((progress) => (progress.difficulty = chosen as Difficulty));
  return (
    <select
      class="input"
      aria-label={t("home.difficulty")}
      value={difficulty}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {DIFFICULTIES.map((each) => (
        <option key={each} value={each}>
          {t(`home.level.${each}`)}
        </option>
      ))}
    </select>
  );
}

/** Offers to take in the progress that a link has brought. The address forgets it at once. */
function ProgressLink() {
  const [link, setLink] = useState<string | null>(null);
  useEffect(() => {
    function look() {
      if (!location.hash.startsWith("#progress=")) return;
      setLink(location.hash);
      history.replaceState(null, "", location.pathname);
    }
    look();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  const solo = useSolo(link !== null);
  return link && solo ? <solo.Arrival link={link} onClose={() => setLink(null)} /> : null;
}

function YourTables() {
  const tables = Object.entries(useSeats())
    .filter(([, seat]) => !seat.gone && !seat.mode && Date.now() - seat.seen < SHOWN_FOR_MS)
    .sort(([, a], [, b]) => b.seen - a.seen)
    .slice(0, MOST_TABLES_SHOWN);
  if (!tables.length) return null;
  return (
    <nav class="home-tables" aria-label={t("home.tables")}>
      {tables.map(([code, { game }]) => (
        <Link key={code} to={code} class="button" data-theme={game}>
          <Icon name="again" />
          {t("home.return", { game: game ? about(game) : t("app.name"), code })}
        </Link>
      ))}
    </nav>
  );
}
