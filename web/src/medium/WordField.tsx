import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { list, Name, refusalText, rich, TextField } from "../kit";
import type { Refused } from "../shell/protocol";
import { LONGEST_WORD, type TableProps } from "./play";

interface WordFieldProps extends TableProps {
  /** The action that the word is sent as, or `undefined` while none is open. */
  type: "say" | "change_word" | "guess" | undefined;
  label: string;
  placeholder: string;
  action: string;
  /** The line above the field. */
  children: ComponentChildren;
}

/** A word for the open attempt. A refusal shows just above it, where a phone's keyboard can't push it out of sight. */
export function WordField({ view, send, pending, type, children, label, placeholder, action }: WordFieldProps) {
  const { attempt, banned } = view.play;
  const [refused, setRefused] = useState<{ moment: string; refusal: Refused } | null>(null);
  const box = useRef<HTMLDivElement>(null);
  const sending = pending.find((each) => each.attempt === attempt && each.word);
  const moment = `${attempt} ${view.paused}`;
  const refusal = refused?.moment === moment && refused.refusal;

  async function submit(word: string) {
    if (!type) return false;
    setRefused(null);
    const accepted = await send({ type, attempt, word }, (refusal) => setRefused({ moment, refusal }));
    if (!accepted) box.current?.querySelector("input")?.select();
    return accepted;
  }

  return (
    <div ref={box} class={`md-word-field ${type === "say" ? "" : "md-word-optional"}`}>
      <p id="md-cues" class="md-cues">
        {sending ? rich("medium.word.sending", { word: <Name>{String(sending.word)}</Name> }) : children}
      </p>
      {refusal && (
        <p class="md-refusal error small" role="alert">
          {refusal.code === "banned_word"
            ? rich("medium.word.banned", { words: <>{list(banned, "disjunction")}</> })
            : refusalText(refusal)}
        </p>
      )}
      <TextField
        label={label}
        placeholder={placeholder}
        action={action}
        hideLabel
        draft={`word:${view.code}:${view.match}:${attempt}`}
        maxLength={LONGEST_WORD}
        disabled={!type}
        input={{ "aria-describedby": "md-cues", autocapitalize: "none" }}
        onSubmit={submit}
      />
    </div>
  );
}
