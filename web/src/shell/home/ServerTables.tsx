// For whoever runs the server: a way back to its tables from a browser that has forgotten them.
import { useState } from "preact/hooks";
import { Button, Icon, Sheet, t } from "../../kit";
import { about } from "../games";
import { Link } from "../router";
import { useFetched, useServer } from "../server";

export function ServerTables() {
  const [open, setOpen] = useState(false);
  if (!useServer()?.operator) return null;
  return (
    <>
      <Button kind="quiet" icon="crown" onClick={() => setOpen(true)}>
        {t("tables.title")}
      </Button>
      {open && <Listing onClose={() => setOpen(false)} />}
    </>
  );
}

function Listing({ onClose }: { onClose: () => void }) {
  const { data: tables, error } = useFetched<{ code: string; game: string; names: string[] }[]>("api/tables");
  return (
    <Sheet title={t("tables.title")} onClose={onClose}>
      <p class="soft small" role="status">
        {error?.message ?? t(!tables ? "page.loading" : tables.length ? "tables.help" : "tables.none")}
      </p>
      <div class="menu-list">
        {tables?.map(({ code, game, names }) => (
          <Link key={code} to={code} class="button button-quiet">
            <Icon name="again" />
            {t("tables.entry", { game: about(game), code, names })}
          </Link>
        ))}
      </div>
    </Sheet>
  );
}
