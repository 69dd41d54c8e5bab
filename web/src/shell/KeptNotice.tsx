import { t } from "../kit";
import { useServer } from "./server";

/** Tells people, before they play, that this server keeps its games. */
export function KeptNotice() {
  return useServer()?.keeps_games ? <p class="soft small">{t("page.keeps_games")}</p> : null;
}
