// A table's address: the door for a newcomer, and the room for someone with a seat.
import { useEffect, useState } from "preact/hooks";
import { Button, load, save, t, TextField } from "../kit";
import { about, GAMES, useScreens } from "./games";
import { Card, Farewell, WaitingPage } from "./pages";
import { Room } from "./room/Room";
import { usePage } from "./router";
import { redeemKey, sit, useSeats } from "./seats";
import { explain, useFetched, type TableInfo } from "./server";

export function TablePage({ code }: { code: string }) {
  const seat = useSeats()[code];
  const [wish, setWish] = useState<"watch" | "rejoin" | null>(null);
  const [, redraw] = useState({});
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  // A table that was missing may be back, if its server had been started on other data.
  const isSeated = seat !== undefined && (!seat.gone || seat.gone === "no_table");

  if (key) {
    const forgetKey = () => {
      history.replaceState(null, "", location.pathname);
      redraw({});
    };
    return <MovingIn key={key} code={code} seatKey={key} isSeated={isSeated} onDone={forgetKey} />;
  }
  if (isSeated) return <Room key={seat.token} code={code} token={seat.token} />;
  if (wish === "watch") return <Room code={code} token={null} onSit={() => setWish("rejoin")} />;
  if (seat?.gone === "kicked" && wish !== "rejoin") {
    return (
      <Farewell why="kicked">
        <Button kind="quiet" onClick={() => setWish("rejoin")}>
          {t("door.rejoin")}
        </Button>
      </Farewell>
    );
  }
  const note = seat?.gone === "bad_token" ? t("refusal.bad_token") : null;
  return <Door code={code} note={note} onSeated={() => setWish(null)} onWatch={() => setWish("watch")} />;
}

interface DoorProps {
  code: string;
  note: string | null;
  onSeated: () => void;
  onWatch: () => void;
}

function Door({ code, note, onSeated, onWatch }: DoorProps) {
  const { data: table, error: unfetched } = useFetched<TableInfo>(`api/tables/${code}`);
  const [error, setError] = useState<string | null>(null);
  usePage(table ? t("room.title", { game: about(table.game), code }) : t("app.name"), table?.game);
  // They arrive while the name is being typed.
  useScreens(table?.game);

  if (unfetched?.code === "no_table" || unfetched?.code === "damaged") return <Farewell why={unfetched.code} />;
  if (!table) return <WaitingPage text={unfetched?.message} />;

  async function join(name: string) {
    try {
      await sit(code, name);
      save("name", name);
      onSeated();
      return true;
    } catch (thrown) {
      setError(explain(thrown));
      return false;
    }
  }

  const { names } = table;
  return (
    <Card title={about(table.game)} art={GAMES.get(table.game)?.art}>
      <p class="soft">
        {names.length ? t("door.company", { names, count: names.length, code }) : t("door.empty", { code })}{" "}
        {table.locked ? t("refusal.locked") : table.phase === "playing" && t("door.late")} {note}
      </p>
      <TextField
        label={t("door.name")}
        action={t("door.sit")}
        draft="name"
        initial={load("name", "")}
        autoFocus
        error={error}
        input={{ autocomplete: "nickname", autocapitalize: "words", enterkeyhint: "go" }}
        onSubmit={join}
      />
      {names.length > 0 && (
        <Button kind="quiet" onClick={onWatch}>
          {t("door.watch")}
        </Button>
      )}
    </Card>
  );
}

interface MovingInProps {
  code: string;
  seatKey: string;
  isSeated: boolean;
  onDone: () => void;
}

/** Opens a private link. It asks first only if that would cost this browser a seat it has. */
function MovingIn({ code, seatKey, isSeated, onDone }: MovingInProps) {
  const [agreed, setAgreed] = useState(!isSeated);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => {
    if (agreed) redeemKey(code, seatKey).then(onDone, (thrown: unknown) => setError(explain(thrown)));
  }, [agreed]);

  if (agreed && !error) return <WaitingPage />;
  return (
    <Card title={t("move.arrive")}>
      <p role="alert">{error ?? t("move.replace")}</p>
      {!error && (
        <Button kind="primary" onClick={() => setAgreed(true)}>
          {t("move.go_ahead")}
        </Button>
      )}
      <Button onClick={onDone}>{t(error ? "move.to_table" : "move.keep")}</Button>
    </Card>
  );
}
