import "./home.css";
import { useRef, useState } from "preact/hooks";
import { api, ApiError, Button, Icon, load, Sheet, t, TextField, toast, url } from "../../kit";
import { backend } from "../../kit/backend";
import icon from "../art/icon.svg";
import { useBest } from "../bests";
import { CodeField } from "../CodeField";
import { about, GAMES, type QuickGame } from "../games";
import { KeptNotice } from "../KeptNotice";
import { LanguagePicker } from "../LanguagePicker";
import { planQuickGame } from "../quick";
import { go, Link, usePage } from "../router";
import { sit, useSeats } from "../seats";
import { explain, useCan } from "../server";
import { ShareButton } from "../sharing/ShareButton";
import { ServerTables } from "./ServerTables";

const MOST_TABLES_SHOWN = 3;
const SHOWN_FOR_MS = 14 * 24 * 3600 * 1000;

interface Wish {
  game: string;
  quick?: QuickGame;
}

/** Kept only until the page closes. */
let password: string | undefined;

async function openTable({ game, quick }: Wish): Promise<void> {
  const json = { game, options: quick?.options ?? {}, password };
  const { code } = await api<{ code: string }>("api/tables", { json });
  if (quick) {
    await sit(code, load("name", t("home.guest")));
    planQuickGame(code, quick);
  }
  go(code);
}

export function Home() {
  const [locked, setLocked] = useState<Wish | null>(null);
  const [wrongPassword, setWrongPassword] = useState<string | null>(null);
  const [asksToHost, setAsksToHost] = useState(false);
  const opening = useRef(false);
  const hasGuests = useCan("guests");
  const { local } = backend;
  usePage(t("home.title"));

  async function open(wish: Wish) {
    if (!hasGuests && !wish.quick) return setAsksToHost(true);
    if (opening.current) return;
    opening.current = true;
    try {
      await openTable(wish);
    } catch (error) {
      if (error instanceof ApiError && error.code === "wrong_password") {
        setWrongPassword(locked && error.message);
        setLocked(wish);
      } else toast(explain(error));
      opening.current = false;
    }
  }

  async function tryPassword(typed: string) {
    password = typed;
    if (locked) await open(locked);
    return false;
  }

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
            <GameCard key={game} game={game} onOpen={open} />
          ))}
        </div>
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
      {locked && (
        <Sheet title={t("home.password_title")} onClose={() => setLocked(null)}>
          <TextField
            label={t("home.password")}
            action={t("home.password_go")}
            error={wrongPassword}
            input={{ type: "password", autocomplete: "current-password", autofocus: true }}
            onSubmit={tryPassword}
          />
        </Sheet>
      )}
    </div>
  );
}

function GameCard({ game, onOpen }: { game: string; onOpen: (wish: Wish) => void }) {
  const listing = GAMES.get(game);
  const best = useBest(game);
  return (
    <section class="game-card panel" data-theme={game} aria-labelledby={`game-${game}`}>
      <img class="scene" src={listing?.art} alt="" />
      <div class="game-card-body stack">
        <div>
          <h2 id={`game-${game}`}>{about(game)}</h2>
          <p class="eyebrow">{about(game, "facts")}</p>
        </div>
        <p class="game-card-blurb">{about(game, "blurb")}</p>
        <Button kind="primary" icon="people" wide onClick={() => onOpen({ game })}>
          {t("home.open")}
        </Button>
        <div class="game-card-quick">
          {listing?.quick.map((quick) => (
            <Button key={quick.label} onClick={() => onOpen({ game, quick })}>
              {t(quick.label)}
            </Button>
          ))}
        </div>
        <div class="game-card-foot">
          <Link to={`rules/${game}`} class="button button-quiet">
            <Icon name="book" />
            {t("rules.link")}
          </Link>
          {best && <span class="soft small">{t("ending.best", { score: best.score })}</span>}
        </div>
      </div>
    </section>
  );
}

function YourTables() {
  const tables = Object.entries(useSeats())
    .filter(([, seat]) => !seat.gone && Date.now() - seat.seen < SHOWN_FOR_MS)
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
