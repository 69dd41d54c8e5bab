import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { Button, IconButton } from "./Button";
import { useBack } from "./history";

interface SheetProps {
  title: string;
  onClose: () => void;
  /** `full` takes the whole screen, for looking at pictures. */
  size?: "normal" | "wide" | "full";
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. It rises from the bottom of a phone. */
export function Sheet({ title, onClose, size = "normal", class: extra = "", children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const id = useId();
  useBack(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to what opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`sheet sheet-${size} ${extra}`}
      aria-labelledby={id}
      onClose={() => dialog.current && onClose()}
      onPointerDown={(event) => (pressedOutside.current = event.target === dialog.current)}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={t("kit.close")} onClick={onClose} />
      </div>
      <div class="sheet-body">{children}</div>
      <div class="announcer sr-only" aria-live="polite" />
      <div class="toasts" aria-live="assertive" />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The button that goes ahead. */
  action: string;
  danger?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children?: ComponentChildren;
}

/** The deliberate second step before something that can't be undone. */
export function Confirm({ title, action, danger, onConfirm, onClose, children }: ConfirmProps) {
  const confirm = () => {
    onConfirm();
    onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="stack">
        {children}
        <div class="row row-fill">
          <Button onClick={onClose}>{t("kit.cancel")}</Button>
          <Button kind={danger ? "danger" : "primary"} onClick={confirm}>
            {action}
          </Button>
        </div>
      </div>
    </Sheet>
  );
}
