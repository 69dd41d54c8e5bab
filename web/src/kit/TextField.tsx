import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";
import { load, save } from "./storage";

interface TextFieldProps {
  label: string;
  hideLabel?: boolean;
  /** The button's text. */
  action?: string;
  /** Gets the trimmed text. Answering `true` empties the field; otherwise the text stays, to be mended. */
  onSubmit: (text: string) => boolean | Promise<boolean>;
  /** Where the draft is kept through a reload. Of `word:…` and the like, only the latest is kept. */
  draft?: string;
  initial?: string;
  error?: string | null;
  /** Stops sending but not typing, so that the focus and a phone's keyboard stay. */
  disabled?: boolean;
  autoFocus?: boolean;
  placeholder?: string;
  maxLength?: number;
  class?: string;
  /** More attributes for the input. */
  input?: JSX.IntrinsicElements["input"];
}

const slot = (draft: string) => `draft.${draft.split(":")[0]}`;

function loadDraft(draft: string | undefined): string | undefined {
  const kept = draft ? load<{ draft: string; text: string } | null>(slot(draft), null) : null;
  return kept?.draft === draft ? kept?.text : undefined;
}

/** One line and its button. Views never write to the input, so the text, caret and composition survive them. */
export function TextField(props: TextFieldProps) {
  const { label, draft, error, disabled } = props;
  const input = useRef<HTMLInputElement>(null);
  const sending = useRef(false);
  const [busy, setBusy] = useState(false);
  const id = useId();

  useLayoutEffect(() => {
    if (input.current) input.current.value = loadDraft(draft) ?? props.initial ?? "";
    if (props.autoFocus) input.current?.focus();
  }, [draft]);

  const keep = (text: string) => draft && save(slot(draft), text ? { draft, text } : null);

  async function submit(event: Event) {
    event.preventDefault();
    const field = input.current;
    if (!field || disabled || sending.current) return;
    const typed = field.value;
    if (!typed.trim()) return field.focus();
    sending.current = true;
    setBusy(true);
    try {
      // What was typed while the answer was on its way is the start of the next message.
      if ((await props.onSubmit(typed.trim())) && field.value.startsWith(typed)) {
        field.value = field.value.slice(typed.length);
        if (loadDraft(draft) !== undefined) keep(field.value);
      }
    } finally {
      sending.current = false;
      setBusy(false);
    }
  }

  function ignoreComposingEnter(event: KeyboardEvent) {
    // Safari ends the composition before this event, and marks it only by the code 229.
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  }

  return (
    <form class={`field ${props.class ?? ""}`} onSubmit={submit}>
      <label for={id} class={props.hideLabel ? "sr-only" : "control-label"}>
        {label}
      </label>
      <div class="field-line">
        <input
          id={id}
          class="input"
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          placeholder={props.placeholder}
          maxLength={props.maxLength}
          aria-invalid={Boolean(error)}
          aria-describedby={error ? `${id}-error` : undefined}
          {...props.input}
          ref={input}
          onInput={(event) => keep(event.currentTarget.value)}
          onKeyDown={ignoreComposingEnter}
        />
        <Button
          type="submit"
          kind="primary"
          disabled={disabled}
          aria-busy={busy}
          onMouseDown={(event) => event.preventDefault()}
        >
          {props.action ?? t("kit.send")}
        </Button>
      </div>
      {error && (
        <p class="error" id={`${id}-error`} role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
