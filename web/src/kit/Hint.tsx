import type { ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { t } from "../text";
import { IconButton } from "./Button";
import { Icon } from "./Icon";
import { load, save, useStored } from "./storage";
import { TableContext } from "./table";

const READ_AFTER_MS = 4000;

/** A tip for a first game. It never returns once dismissed, or once its moment has passed with time to read it. */
export function Hint({ id, children }: { id: string; children: ComponentChildren }) {
  const [seen] = useStored<string[]>("hints", []);
  const isTv = useContext(TableContext)?.isTv;
  const dismiss = () => save("hints", [...new Set([...load<string[]>("hints", []), id])]);
  useEffect(() => {
    const shown = performance.now();
    return () => {
      if (!isTv && performance.now() - shown > READ_AFTER_MS) dismiss();
    };
  }, [id]);
  if (isTv || seen.includes(id)) return null;
  return (
    <div class="hint" role="note">
      <Icon name="spark" />
      <p>{children}</p>
      <IconButton icon="close" label={t("kit.got_it")} onClick={dismiss} />
    </div>
  );
}
