// What the page and its worker tell each other.

export type ToWorker =
  | { type: "start"; listing: string; language: string; installed: boolean }
  | { type: "request"; id: number; method: string; path: string; body: string }
  | { type: "send"; connection: number; code: string; text: string }
  | { type: "close"; connection: number; code: string };

export type ToPage =
  | { type: "progress"; progress: Progress }
  | { type: "answer"; id: number; text: string }
  | { type: "message"; connection: number; text: string }
  | { type: "closed"; connection: number }
  /** The host has a newer site, and no longer a file that this one needs. */
  | { type: "outdated" };

export interface Progress {
  python: "starting" | "running" | "failed";
  /** While no table can go on without a download, the percentage of it that has come. */
  needed: number | null;
  /** The percentage of all that playing offline takes. It is 100 only when that is stored. */
  kept: number | null;
  /** Whether the last download failed. */
  stalled: boolean;
}

export const AT_FIRST: Progress = { python: "starting", needed: null, kept: null, stalled: false };
