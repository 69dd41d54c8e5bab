// The owner's decks: those that this browser remembers or the server offers, and the work under way on one.
import { useEffect, useState } from "preact/hooks";
import { api, ApiError, load, refusalText, save, t, useStored, useTable } from "../kit";
import type { DeckSummary, UseDeck } from "../shell/protocol";
import { explain } from "../shell/server";
import { type Kind, usePacks } from "./cards";
import { sendFiles, UNFINISHED, type Unfinished, UNSORTED, type Unsorted, type Work } from "./sending";
import { createDeck, isZip, moveCards, promiseMore, removeDeck, showBots } from "./uploads";

export interface KeptDeck extends Pick<DeckSummary, "pack" | "name" | "counts"> {
  key: string;
}

export type Decks = ReturnType<typeof useDecks>;

export const HOUSE = "house";
const RELEASE_MS = 20_000;
const KEPT = "picture-decks";
const stored = () => load<KeptDeck[]>(KEPT, []);
const forget = (key: string) =>
  save(
    KEPT,
    stored().filter((deck) => deck.key !== key),
  );

// Outside any component, since an upload goes on while the owner looks at the other game.
let progress: { work: Work | null; faults: string[] } = { work: null, faults: [] };
let redraw: (() => void) | undefined;

function report(change: Partial<typeof progress>) {
  progress = { ...progress, ...change };
  redraw?.();
}

const tell = {
  work: (work: Work) => report({ work }),
  fault: (text: string) => report({ faults: [...new Set([...progress.faults, text])] }),
};

/** Keeps what the server now says of a deck, or forgets one that it no longer has. */
async function remember(key: string): Promise<KeptDeck> {
  try {
    const { pack, name, counts } = await api<DeckSummary>("api/deck", { headers: { "Deck-Key": key } });
    const deck = { key, pack, name, counts };
    const known = stored().some((each) => each.key === key);
    save(KEPT, known ? stored().map((each) => (each.key === key ? deck : each)) : [deck, ...stored()]);
    return deck;
  } catch (error) {
    if (error instanceof ApiError && error.code === "no_deck") forget(key);
    throw error;
  }
}

async function attempt(job: () => Promise<unknown>) {
  report({ faults: [] });
  await job().catch((error: unknown) => tell.fault(explain(error)));
}

export function useDecks(send: (action: UseDeck) => Promise<boolean>, mayChange: boolean) {
  const { view, token } = useTable();
  const host = { code: view.code, token };
  const [remembered] = useStored<KeptDeck[]>(KEPT, []);
  const [unfinished] = useStored<Unfinished | null>(UNFINISHED, null);
  const [unsorted] = useStored<Unsorted | null>(UNSORTED, null);
  const [removed, setRemoved] = useState<string[]>([]);
  const [, setDrawn] = useState({});
  const offered = usePacks().flatMap(({ id, key, name, counts }) =>
    key && !removed.includes(id) && !remembered.some((deck) => deck.pack === id) ? { key, pack: id, name, counts } : [],
  );
  const all = [...remembered, ...offered];
  const inUse = all.find((deck) => deck.pack === view.deck?.pack);
  const editable = mayChange && inUse?.key !== HOUSE ? inUse : undefined;

  useEffect(() => {
    redraw = () => setDrawn({});
    if (mayChange) for (const { key } of remembered) remember(key).catch(() => null);
    if (mayChange && unfinished && !progress.work) void promiseMore(host, false);
    return () => (redraw = undefined);
  }, [mayChange]);

  // Start must not wait for ever for an upload whose end the table missed.
  const heldByOthers = mayChange && view.cannot_start?.code === "cards_arriving" && !progress.work;
  useEffect(() => {
    const asking = heldByOthers ? setInterval(() => void promiseMore(host, false), RELEASE_MS) : undefined;
    return () => clearInterval(asking);
  }, [heldByOthers]);

  async function remove({ key, pack }: KeptDeck, leaveTable: boolean) {
    await removeDeck(key);
    forget(key);
    setRemoved((earlier) => [...earlier, pack]);
    if (leaveTable) await send({ type: "use_deck", key: null });
  }

  async function add(files: File[], kind: Kind) {
    const [first] = files;
    if (!first) return;
    tell.work({ label: t("pictures.adding", { number: 1, total: files.length }) });
    await promiseMore(host, true);
    try {
      const named = first.webkitRelativePath.split("/")[0] || (isZip(first) && first.name.slice(0, -4));
      const { key } = editable ?? (await remember(await createDeck(host, named || t("pictures.unnamed"))));
      // The table has the deck from the start, so it keeps whatever arrives.
      if (!editable) await send({ type: "use_deck", key });
      await sendFiles({ ...host, key }, files, kind, tell);
      const deck = await remember(key);
      if (!Object.keys(deck.counts).length) await remove(deck, true);
    } finally {
      await promiseMore(host, false);
      report({ work: null });
    }
  }

  async function look(key: string) {
    tell.work({ label: t("pictures.waking") });
    await showBots({ ...host, key }, ({ done, total, refusal }) => {
      if (done) tell.work({ label: t("pictures.looking", { done, total }), share: done / total });
      if (refusal) tell.fault(refusalText(refusal));
    }).finally(() => report({ work: null }));
  }

  async function move(cards: string[], kind: Kind | null) {
    if (!editable) return;
    await moveCards({ ...host, key: editable.key }, cards, kind);
    await remember(editable.key);
  }

  async function sort(folder: string, kind: Kind) {
    if (!unsorted) return;
    const { [folder]: cards = [], ...folders } = unsorted.folders;
    await move(cards, kind);
    save(UNSORTED, { ...unsorted, folders });
  }

  return {
    all,
    inUse,
    /** The deck in use, if this browser may change it. */
    editable,
    ...progress,
    unfinished: !progress.work && unfinished?.key === editable?.key ? unfinished : null,
    unsorted: !progress.work && unsorted && unsorted.key === editable?.key ? Object.entries(unsorted.folders) : [],
    /** Adds to the deck in use, or else makes a new one. */
    add: (files: File[], kind: Kind) => attempt(() => add(files, kind)),
    giveUp: () => save(UNFINISHED, null),
    use: (key: string | null) => send({ type: "use_deck", key }),
    look: (key: string) => attempt(() => look(key)),
    move: (card: string, kind: Kind | null) => attempt(() => move([card], kind)),
    sort: (folder: string, kind: Kind) => sort(folder, kind).catch((error: unknown) => tell.fault(explain(error))),
    remove: (deck: KeptDeck) => attempt(() => remove(deck, deck === inUse)),
  };
}
