// What someone without a seat finds at a table's address.
import { useEffect, useState } from "preact/hooks";
import { api, ApiError, Button, load, Name, request, save, t, TextField, useStored } from "../kit";
import { about, GAMES, useScreens } from "./games";
import { KeptNotice } from "./KeptNotice";
import { Card, Farewell, Waiting, WaitingPage } from "./pages";
import type { View } from "./protocol";
import { usePage } from "./router";
import { claimSeat, keepToken, sit, takeOwnersSeat, watcherPass } from "./seats";
import { explain, useServer } from "./server";

interface Absent {
  id: number;
  name: string;
}

interface TableInfo extends Pick<View, "game" | "phase" | "locked"> {
  names: string[];
  absent: Absent[];
}

interface Claim {
  name: string;
  token: string;
}

/** Asks again and again while the page is in sight. An answer stays until the next one comes. */
function usePolled<T>(path: string, everyMs: number, token?: string): { data?: T; error?: ApiError } {
  const [result, setResult] = useState<{ data?: T; error?: ApiError }>({});
  useEffect(() => {
    const stop = new AbortController();
    async function ask() {
      if (stop.signal.aborted) return;
      try {
        if (!document.hidden) setResult({ data: await api<T>(path, { token, signal: stop.signal }) });
      } catch (error) {
        if (stop.signal.aborted || !(error instanceof ApiError)) return;
        setResult(({ data }) => ({ data, error }));
        // Each try at a missing table would count as a guess at its code.
        if (error.status === 404) return;
      }
      setTimeout(ask, document.hidden ? 250 : everyMs);
    }
    void ask();
    return () => stop.abort();
  }, [path, token]);
  return result;
}

interface DoorProps {
  code: string;
  note: string | null;
  onSeated: () => void;
  onWatch: () => void;
}

export function Door({ code, note, onSeated, onWatch }: DoorProps) {
  const { data: table, error: unfetched } = usePolled<TableInfo>(`api/tables/${code}`, 3000);
  const [claim, setClaim] = useStored<Claim | null>(`claim.${code}`, null);
  const [nameError, setNameError] = useState<string | null>(null);
  const [seatError, setSeatError] = useState<string | null>(null);
  const isOperator = useServer()?.operator;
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
      setNameError(explain(thrown));
      return false;
    }
  }

  const showError = (thrown: unknown) => setSeatError(explain(thrown));
  const ask = ({ id, name }: Absent) => claimSeat(code, id).then((token) => setClaim({ name, token }), showError);

  function endClaim({ token }: Claim, how: "granted" | "over" | "withdrawn") {
    setClaim(null);
    setSeatError(how === "over" ? t("door.claim_over") : null);
    if (how !== "granted") return;
    keepToken(code, token);
    onSeated();
  }

  const { names, absent, locked } = table;
  const card = { title: about(table.game), art: GAMES.get(table.game)?.art };
  if (claim) {
    return (
      <Card {...card}>
        <Claiming code={code} claim={claim} onEnd={(how) => endClaim(claim, how)} />
      </Card>
    );
  }
  return (
    <Card {...card}>
      <p class="soft">
        {names.length ? t("door.company", { names, count: names.length, code }) : t("door.empty", { code })}{" "}
        {!locked && table.phase === "playing" && t("door.late")} {note}
      </p>
      <KeptNotice />
      {locked ? (
        <p role="status">{t("door.locked")}</p>
      ) : (
        <TextField
          label={t("door.name")}
          action={t("door.sit")}
          draft="name"
          initial={load("name", "")}
          // A keyboard would hide the seats that are offered below.
          autoFocus={!absent.length}
          error={nameError}
          input={{ autocomplete: "nickname", autocapitalize: "words", enterkeyhint: "go" }}
          onSubmit={join}
        />
      )}
      {absent.length > 0 && (
        <div class="door-absent" role="group" aria-labelledby="door-absent">
          <p id="door-absent" class="control-label">
            {t("door.absent", { count: absent.length })}
          </p>
          {absent.map((member) => (
            <Button key={member.id} onClick={() => ask(member)}>
              <Name>{member.name}</Name>
            </Button>
          ))}
        </div>
      )}
      {isOperator && names.length > 0 && (
        <Button icon="crown" onClick={() => takeOwnersSeat(code).then(onSeated, showError)}>
          {t("door.owner")}
        </Button>
      )}
      {seatError && (
        <p class="error" role="alert">
          {seatError}
        </p>
      )}
      {names.length > 0 && (!locked || watcherPass(code)) && (
        <Button kind="quiet" onClick={onWatch}>
          {t("door.watch")}
        </Button>
      )}
    </Card>
  );
}

function Claiming(props: { code: string; claim: Claim; onEnd: (how: "granted" | "over" | "withdrawn") => void }) {
  const { code, claim, onEnd } = props;
  const answer = usePolled<{ state: "waiting" | "granted" | "over" }>(`api/tables/${code}/claims`, 1000, claim.token);
  const state = answer.data?.state ?? "waiting";
  useEffect(() => {
    if (state !== "waiting") onEnd(state);
  }, [state]);
  return (
    <>
      <Waiting text={answer.error?.message ?? t("door.claiming", { name: claim.name })} />
      <Button
        kind="quiet"
        onClick={() => {
          void request(`api/tables/${code}/claims`, { method: "DELETE", token: claim.token }).catch(() => undefined);
          onEnd("withdrawn");
        }}
      >
        {t("kit.cancel")}
      </Button>
    </>
  );
}
