// Sends a batch of files to a deck. It waits out a cut, and remembers what arrived in case the page is reloaded.
import { ApiError, load, refusalText, save, t } from "../kit";
import { explain } from "../shell/server";
import type { Kind } from "./cards";
import { addFile, isCut, promiseMore, type Step, type Target } from "./uploads";

/** A batch that has not been sent to its end. */
export interface Unfinished {
  key: string;
  total: number;
  arrived: string[];
}

/** The cards of each folder that nobody has named the kind of yet. */
export interface Unsorted {
  key: string;
  folders: Record<string, string[]>;
}

export interface Work {
  label: string;
  /** From 0 to 1, or undefined when it can't be known. */
  share?: number;
  stop?: () => void;
}

export interface Listener {
  work: (work: Work) => void;
  fault: (text: string) => void;
}

export const UNFINISHED = "picture-upload";
export const UNSORTED = "picture-folders";
const PROMISE_MS = 5000;
const RETRY_MS = 1500;
const TRIES = 3;
/** No later file would fare better. */
const HOPELESS = ["uploads_full", "uploads_full_for_you", "too_many_pictures", "no_deck", "store_unavailable"];

// A phone's picker gives the same photo a new date each time.
const markOf = (file: File) => `${file.name} ${file.size}`;

function noteFolder(key: string, folder: string, card: string) {
  const earlier = load<Unsorted | null>(UNSORTED, null);
  const folders = new Map(Object.entries(earlier?.key === key ? earlier.folders : {}));
  folders.set(folder, [...new Set([...(folders.get(folder) ?? []), card])]);
  save(UNSORTED, { key, folders: Object.fromEntries(folders) });
}

export async function sendFiles(to: Target, files: File[], kind: Kind, tell: Listener): Promise<void> {
  const earlier = load<Unfinished | null>(UNFINISHED, null);
  const resumed = earlier?.key === to.key;
  const sentBefore = new Set(resumed ? earlier.arrived : []);
  const batch: Unfinished = {
    key: to.key,
    total: files.length,
    arrived: files.map(markOf).filter((mark) => sentBefore.has(mark)),
  };
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  const { signal } = stopper;

  async function send(file: File, tries: number): Promise<void> {
    const label = t("pictures.adding", { number: batch.arrived.length + 1, total: files.length });
    const show = (part: number) =>
      tell.work({ label, share: (batch.arrived.length + part) / files.length || undefined, stop });
    const hear = ({ done, total, refusal, card, folder }: Step) => {
      show(done / total);
      if (card && folder) noteFolder(to.key, folder, card);
      const sentAgain = refusal?.code === "duplicate_picture" && (resumed || tries > 1);
      if (refusal && !sentAgain) tell.fault(refusalText(refusal));
      if (refusal && HOPELESS.includes(refusal.code)) stop();
    };
    show(0);
    try {
      await addFile(to, file, kind, hear, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof ApiError && error.code === "picture_too_large") return tell.fault(error.message);
      if (!isCut(error) || tries === TRIES) {
        return tell.fault(t("pictures.failed", { name: file.webkitRelativePath || file.name, why: explain(error) }));
      }
      tell.work({ label: t("pictures.waiting"), share: batch.arrived.length / files.length, stop });
      do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      while (!signal.aborted && !(await promiseMore(to, true)));
      await send(file, tries + 1);
    }
  }

  const promising = setInterval(() => void promiseMore(to, true), PROMISE_MS);
  for (const file of files.filter((each) => !sentBefore.has(markOf(each)))) {
    if (signal.aborted) break;
    save(UNFINISHED, batch);
    await send(file, 1);
    batch.arrived.push(markOf(file));
  }
  clearInterval(promising);
  save(UNFINISHED, null);
}
