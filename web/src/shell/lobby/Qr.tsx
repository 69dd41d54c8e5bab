import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { Button, t, toast } from "../../kit";

export function Qr({ link, label }: { link: string; label: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { ecc: "M", border: 4 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fbf4e4" />
      <path d={path} fill="#160d1e" />
    </svg>
  );
}

/** A link as selectable text, and a button that copies it. A `command` is shown whole, to be read before it is run. */
export function CopyLink({ link, label, command }: { link: string; label: string; command?: boolean }) {
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Field = command ? "textarea" : "input";

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      toast(t("invite.copied"));
    } catch {
      // Over plain HTTP there is no clipboard API, only this older way.
      toast(t(document.execCommand("copy") ? "invite.copied" : "invite.copy_by_hand"));
    }
  }

  return (
    <div class={command ? "command" : "field-line"}>
      <Field
        ref={input}
        class="input link-text"
        readOnly
        value={link}
        rows={command ? link.split("\n").reduce((rows, line) => rows + Math.ceil(line.length / 30), 0) : undefined}
        aria-label={label}
        onFocus={() => input.current?.select()}
      />
      <Button icon="copy" onClick={copy}>
        {t("invite.copy")}
      </Button>
    </div>
  );
}
