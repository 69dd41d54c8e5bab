import { useState } from "preact/hooks";
import { api, t, TextField } from "../kit";
import { go, readCode } from "./router";
import { explain } from "./server";

/** Checks the code before going there, so that a slip can be mended in place. */
export function CodeField({ action, prefix = "" }: { action: string; prefix?: string }) {
  const [error, setError] = useState<string | null>(null);

  async function open(typed: string) {
    const code = readCode(typed);
    if (!code) setError(t("home.bad_code"));
    else {
      await api(`api/tables/${code}`).then(
        () => go(prefix + code),
        (thrown: unknown) => setError(explain(thrown)),
      );
    }
    return false;
  }

  return (
    <TextField
      class="code-field"
      label={t("home.code")}
      action={action}
      error={error}
      input={{ autocapitalize: "characters", spellcheck: false, enterkeyhint: "go" }}
      onSubmit={open}
    />
  );
}
