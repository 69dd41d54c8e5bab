// Runs the tables in Python, off the page's thread, and meanwhile stores the site for playing offline.
import { Files, type Listing } from "./files";
import { AT_FIRST, type Progress, type ToPage, type ToWorker } from "../messages";
import { startPython, unpack, type Tables } from "./python";
import * as store from "./store";

type Start = Extract<ToWorker, { type: "start" }>;

const RETRY_MS = 3000;
const AT_ONCE = 4;
/** A table's first screen has the network to itself for this long. */
const HEAD_START_MS = 20_000;
const IN_USE_MS = 14 * 24 * 3600 * 1000;
const BROKEN = JSON.stringify({ refusal: { code: "broken" } });

const post = (message: ToPage) => postMessage(message);
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const otherTabs = new BroadcastChannel("parlour moves");

async function persistently<T>(attempt: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await attempt();
    } catch {
      await sleep(RETRY_MS);
    }
  }
}

class Site {
  readonly tables: Promise<Tables>;
  /** When downloads that no table needs may go on. */
  quietUntil = 0;
  private readonly files: Files;
  private progress = AT_FIRST;
  private sizes: Listing["sizes"] = {};
  /** The files that a table waits for, and those that playing offline takes. */
  private needed: string[] = [];
  private wanted: string[] = [];
  private isKept = false;

  constructor(private readonly start: Start) {
    this.files = new Files(
      start.listing,
      () => this.report(),
      () => post({ type: "outdated" }),
    );
    this.tables = this.open();
    this.tables.catch(this.fail);
  }

  readonly fail = (error: unknown): void => {
    this.report({ python: "failed" });
    reportError(error);
  };

  private percentOf(names: string[]): number {
    const sum = (count: (name: string, size: number) => number) =>
      names.reduce((total, name) => total + count(name, this.sizes[name] ?? 0), 0);
    return Math.floor((100 * sum((name, size) => Math.min(size, this.files.bytesOf(name)))) / sum((_, size) => size));
  }

  private report(change: Partial<Progress> = {}): void {
    const needed = this.needed.length ? this.percentOf(this.needed) : 100;
    const kept = this.isKept ? 100 : this.wanted.length ? this.percentOf(this.wanted) : 100;
    const progress: Progress = {
      ...this.progress,
      needed: needed < 100 ? needed : null,
      kept: kept < 100 || this.isKept ? kept : null,
      stalled: this.files.stalled,
      ...change,
    };
    if (JSON.stringify(progress) !== JSON.stringify(this.progress)) post({ type: "progress", progress });
    this.progress = progress;
  }

  private async open(): Promise<Tables> {
    const { files } = this;
    const [listing, kept, rows] = await Promise.all([
      persistently(async (): Promise<Listing> => JSON.parse(await (await files.get(files.listingName)).text())),
      files.kept(),
      store.sweep().catch(() => []),
    ]);
    const python = Object.values(listing.python).flat();
    const played = rows.filter(({ moved }) => Date.now() - moved < IN_USE_MS).map(({ language }) => language ?? "");
    const languages = new Set([listing.pivot, this.start.language, ...played]);
    const bundlesOf = () => [...languages].flatMap((language) => listing.words[language]?.bundle ?? []);
    const client = [files.listingName, ...(listing.text[this.start.language] ?? []), ...listing.common];
    this.sizes = listing.sizes;
    this.needed = python;
    if (kept) this.wanted = [...python, ...client, ...bundlesOf()];
    this.report();

    const pyodide = await startPython(listing, (name) => persistently(() => files.get(name)));
    const download = async (language: string, patiently: boolean) => {
      const bundle = listing.words[language]?.bundle ?? "";
      const get = () => files.get(bundle);
      languages.add(language);
      this.needed.push(bundle);
      this.report();
      try {
        await unpack(pyodide, await (patiently ? persistently(get) : get()));
        return true;
      } catch {
        return false;
      } finally {
        this.needed.splice(this.needed.indexOf(bundle), 1);
        this.report();
      }
    };
    const absent = Object.entries(listing.words).map(([language, { paths }]) => [language, paths]);
    const tables = pyodide.pyimport("parlour.site.tables").Tables(
      {
        load: store.load,
        async save(code, snapshot, version, language) {
          const saved = await store.save({ code, snapshot, version, language, moved: Date.now() });
          if (saved) otherTabs.postMessage(code);
          return saved;
        },
        download,
        send: (connection, text) => post({ type: "message", connection, text }),
        close: (connection) => post({ type: "closed", connection }),
      },
      JSON.stringify(Object.fromEntries(absent)),
    );
    otherTabs.onmessage = ({ data }: MessageEvent<string>) => void tables.moved(data);
    this.needed = [];
    this.report({ python: "running" });
    if (kept) void this.keep(() => [...this.wanted, ...bundlesOf(), ...listing.large], listing.large);
    return tables;
  }

  /** Stores what playing offline takes, and then deletes all but `worthKeeping`. */
  private async keep(worthKeeping: () => string[], large: string[]): Promise<void> {
    const { files } = this;
    await this.fetchAll(this.wanted);
    const kept = await files.kept();
    if (!this.wanted.every((name) => kept?.has(name))) return; // The disk is full.
    const commit = () => files.commit(worthKeeping());
    // On a later visit the host may be out of reach, and all that is left to do is to tidy up.
    if (await files.opensOffline()) void commit().catch(() => undefined);
    else await persistently(commit);
    this.isKept = await files.opensOffline();
    this.report();
    if (this.start.installed) await this.fetchAll(large);
  }

  private async fetchAll(names: string[]): Promise<void> {
    const kept = await this.files.kept();
    const missing = names.filter((name) => !kept?.has(name));
    const fetchInTurn = async () => {
      for (let name = missing.shift(); name; name = missing.shift()) {
        while (Date.now() < this.quietUntil) await sleep(200);
        await persistently(() => this.files.get(name));
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn));
  }
}

let site: Site;
/** For each connection, the end of its messages so far. The next waits for that, as on a socket. */
const queues = new Map<number, Promise<void>>();

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") site = new Site(data);
  else if (data.type === "request") {
    if (data.method === "POST") site.quietUntil = Date.now() + HEAD_START_MS;
    const text = await (await site.tables).request(data.method, data.path, data.body).catch((error: unknown) => {
      reportError(error);
      return BROKEN;
    });
    post({ type: "answer", id: data.id, text });
  } else {
    const { connection, code } = data;
    if (!queues.has(connection)) site.quietUntil = Date.now() + HEAD_START_MS;
    const step = async () => {
      const tables = await site.tables;
      await (data.type === "send" ? tables.receive(code, connection, data.text) : tables.disconnect(code, connection));
    };
    queues.set(connection, (queues.get(connection) ?? Promise.resolve()).then(step).catch(site.fail));
    if (data.type === "close") {
      queues.delete(connection);
      site.quietUntil = 0;
    }
  }
};
