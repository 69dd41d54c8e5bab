import type { ComponentChildren } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { t } from "../text";
import { IconButton } from "./Button";
import { Icon } from "./Icon";
import { load, save, useStored } from "./storage";
import { TableContext } from "./table";

const READ_AFTER_MS = 4000;
const ROOMY_REMS = 46;

const isCramped = () => innerHeight < ROOMY_REMS * parseFloat(getComputedStyle(document.documentElement).fontSize);

/**
 * A tip for a first game. It never returns once dismissed, or once its moment has passed with time to read it.
 * Where the screen has no room to spare, it floats under the bar until the next tap anywhere.
 */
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
  const [floats] = useState(isCramped);
  const isShown = !isTv && !seen.includes(id);
  useEffect(() => {
    if (!floats || !isShown) return;
    addEventListener("click", dismiss);
    return () => removeEventListener("click", dismiss);
  }, [id, isShown]);
  if (!isShown) return null;
  return (
    <div class={floats ? "hint hint-floating" : "hint"} role="note">
      <Icon name="spark" />
      <p>{children}</p>
      <IconButton icon="close" label={t("kit.got_it")} onClick={dismiss} />
    </div>
  );
}
