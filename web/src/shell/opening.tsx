// Opening a table: for friends, for "Play now", or for a mode.
import { useRef, useState } from "preact/hooks";
import { api, ApiError, language, load, Sheet, t, TextField, toast } from "../kit";
import type { QuickGame } from "./games";
import type { ModeView } from "./protocol";
import { planQuickGame } from "./quick";
import { go } from "./router";
import { modeKey, seatIn, sit } from "./seats";
import { explain, knownServer } from "./server";

export interface Wish {
  game: string;
  quick?: QuickGame;
  mode?: ModeView["of"];
  options?: Record<string, unknown>;
}

/** What a game starts from at this person's table. Medium is in their language, if that has cards. */
export async function firstOptions(game: string): Promise<Record<string, unknown>> {
  if (game !== "medium" || language === "en") return {};
  return language in ((await knownServer()).languages ?? {}) ? { language } : {};
}

/** Kept only until the page closes. */
let password: string | undefined;

async function openTable({ game, quick, mode, options }: Wish): Promise<void> {
  const unfinished = mode && seatIn(modeKey(game, mode));
  if (unfinished) return go(unfinished);
  const json = { game, options: { ...(await firstOptions(game)), ...quick?.options, ...options, mode }, password };
  const { code } = await api<{ code: string }>("api/tables", { json });
  if (quick || mode) await sit(code, load("name", t("home.guest")));
  if (quick) planQuickGame(code, quick);
  go(code);
}

/** `open` goes to a new table. `asking` is to be rendered: it asks for the server's password when that is needed. */
export function useOpening() {
  const [locked, setLocked] = useState<Wish | null>(null);
  const [wrongPassword, setWrongPassword] = useState<string | null>(null);
  const opening = useRef(false);

  async function open(wish: Wish) {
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

  const asking = locked && (
    <Sheet title={t("home.password_title")} onClose={() => setLocked(null)}>
      <TextField
        label={t("home.password")}
        action={t("home.password_go")}
        error={wrongPassword}
        input={{ type: "password", autocomplete: "current-password", autofocus: true }}
        onSubmit={tryPassword}
      />
    </Sheet>
  );
  return { open, asking };
}
