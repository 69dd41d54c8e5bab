// The host's decks: those that this browser remembers, and the work under way on one.
import { useState } from "preact/hooks";
import { api, ApiError, t, useStored, useTable } from "../kit";
import type { DeckSummary, UseDeck } from "../shell/protocol";
import { explain } from "../shell/server";
import { refusalText } from "../text";
import { addFile, createDeck, pathOf, removeDeck, showBots, type Step } from "./uploads";

export interface KeptDeck extends DeckSummary {
  key: string;
}

export interface Work {
  label: string;
  /** From 0 to 1, or undefined when it can't be known. */
  share?: number;
}

export type Decks = ReturnType<typeof useDecks>;

export function useDecks(send: (action: UseDeck) => Promise<boolean>) {
  const { view, token } = useTable();
  const host = { code: view.code, token };
  const [kept, setKept] = useStored<KeptDeck[]>("picture-decks", []);
  const [work, setWork] = useState<Work | null>(null);
  const [faults, setFaults] = useState<string[]>([]);
  const fault = (text: string) => setFaults((earlier) => (earlier.includes(text) ? earlier : [...earlier, text]));
  const forget = (key: string) => setKept(kept.filter((deck) => deck.key !== key));
  const current = kept.find((deck) => deck.id === view.deck?.id);

  async function attempt(job: () => Promise<unknown>, key?: string) {
    setFaults([]);
    try {
      await job();
    } catch (error) {
      if (key && error instanceof ApiError && error.code === "no_deck") forget(key);
      fault(explain(error));
    }
    setWork(null);
  }

  async function give(key: string) {
    const summary = await api<DeckSummary>("api/deck", { headers: { "Deck-Key": key } });
    if (!Object.keys(summary.counts).length) return removeDeck(key);
    setKept([{ ...summary, key }, ...kept.filter((deck) => deck.key !== key)]);
    await send({ type: "use_deck", key });
  }

  async function upload(files: File[], folder: string) {
    const [first] = files;
    if (!first) return;
    const named = first.webkitRelativePath.split("/")[0] || /^(.*)\.zip$/i.exec(first.name)?.[1];
    const key = current?.key ?? (await createDeck(host, named ?? t("pictures.unnamed")));
    for (const [index, file] of files.entries()) {
      const label = t("pictures.adding", { name: file.name });
      setWork({ label, share: files.length > 1 ? index / files.length : undefined });
      const hear = ({ done, total, refusal }: Step) => {
        setWork({ label, share: (index + done / total) / files.length });
        if (refusal) fault(refusalText(refusal));
      };
      await addFile(host, key, file, folder, hear).catch((error: unknown) => {
        fault(t("pictures.failed", { name: pathOf(file), why: explain(error) }));
      });
    }
    await give(key);
  }

  async function look(key: string) {
    setWork({ label: t("pictures.waking") });
    await showBots(host, key, ({ done, total, refusal }) => {
      if (done) setWork({ label: t("pictures.looking", { done, total }), share: done / total });
      if (refusal) fault(refusalText(refusal));
    });
    await give(key);
  }

  async function remove(key: string) {
    await removeDeck(key);
    forget(key);
    if (key === current?.key) await send({ type: "use_deck", key: null });
  }

  return {
    kept,
    current,
    work,
    faults,
    /** Adds to the deck in use, or else makes a new one. */
    add: (files: File[], folder: string) => attempt(() => upload(files, folder)),
    use: (key: string) => attempt(() => give(key), key),
    look: (key: string) => attempt(() => look(key), key),
    remove: (key: string) => attempt(() => remove(key), key),
  };
}
