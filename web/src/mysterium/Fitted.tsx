import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const PERCENTS = [100, 92, 85, 78, 72, 66];
/** Letters reach a little beyond tight lines. One line too many is much more than this. */
const SPARE_HEIGHT = 1.2;

/** Text that shrinks, where a language needs it to, until it fits its parent. `room` changes when the parent does. */
export function Fitted({ room, children }: { room: unknown; children: ComponentChildren }) {
  const text = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    function fit() {
      const [span, box] = [text.current, text.current?.parentElement];
      if (!span || !box) return;
      for (const percent of PERCENTS) {
        span.style.fontSize = `${percent}%`;
        if (box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight * SPARE_HEIGHT) return;
      }
    }
    fit();
    if (document.fonts.status === "loading") void document.fonts.ready.then(fit);
  }, [room, typeof children === "string" && children]);
  return <span ref={text}>{children}</span>;
}
