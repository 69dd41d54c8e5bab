// A table's address: the door for a newcomer, and the room for someone with a seat.
import { useEffect, useState } from "preact/hooks";
import { ApiError, Button, t } from "../kit";
import { newId } from "./connection";
import { Door } from "./Door";
import { Card, Farewell, WaitingPage } from "./pages";
import { Room } from "./room/Room";
import { redeemKey, useSeats } from "./seats";
import { explain } from "./server";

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

interface MovingInProps {
  code: string;
  seatKey: string;
  isSeated: boolean;
  onDone: () => void;
}

/** Opens a private link. It asks first only if that would cost this browser a seat it has. */
function MovingIn({ code, seatKey, isSeated, onDone }: MovingInProps) {
  const [agreed, setAgreed] = useState(!isSeated);
  const [attempt] = useState(() => newId() + newId());
  const [error, setError] = useState<unknown>(null);
  useEffect(() => {
    if (agreed && !error) redeemKey(code, seatKey, attempt).then(onDone, setError);
  }, [agreed, error]);

  if (agreed && !error) return <WaitingPage />;
  const isHopeless = error instanceof ApiError && ["bad_key", "no_table"].includes(error.code);
  const goAhead = () => {
    setAgreed(true);
    setError(null);
  };
  return (
    <Card title={t("move.arrive")}>
      <p role="alert">{error ? explain(error) : t("move.replace")}</p>
      {!isHopeless && (
        <Button kind="primary" onClick={goAhead}>
          {t(error ? "move.retry" : "move.go_ahead")}
        </Button>
      )}
      <Button onClick={onDone}>{t(error ? "move.to_table" : "move.keep")}</Button>
    </Card>
  );
}
