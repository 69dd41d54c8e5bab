// Those who watch without a seat, such as a TV. Nobody watches unseen.
import { Button, Icon, t } from "../../kit";
import { isHost, type TableProps } from "../session";

export function Watchers({ view, send }: TableProps) {
  if (!view.watchers) return null;
  return (
    <div class="watchers">
      <p class="soft small">
        <Icon name="tv" /> {t("watchers.count", { count: view.watchers })}
      </p>
      {isHost(view) && (
        <Button kind="quiet" onClick={() => send({ type: "send_watchers_away" })}>
          {t("watchers.send_away")}
        </Button>
      )}
    </div>
  );
}
