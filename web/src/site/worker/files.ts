// The site's files: each is downloaded once, and kept for playing offline. Its name holds a hash of its content.

/** What `workshop/site/` says of the site that it has built. */
export interface Listing {
  python: { loader: string; module: string; wasm: string; library: string; packages: string[] };
  /** Pyodide's lock file, without the packages that it could fetch from elsewhere. */
  lock: unknown;
  /** By language: the bundle of its heavy files, and their paths in Python. */
  words: Record<string, { bundle: string; paths: string[] }>;
  /** The language whose words bots need at every table. */
  pivot: string;
  /** By language: its catalogue and its cards' texts. */
  text: Record<string, string[]>;
  /** The rest of the client, and the small pictures. */
  common: string[];
  large: string[];
  sizes: Record<string, number>;
}

const PAGE = "index.html";

export class Files {
  /** Whether the last download failed. */
  stalled = false;
  private readonly base: string;
  private readonly cache: Promise<Cache | undefined>;
  private readonly underWay = new Map<string, Promise<Blob>>();
  private readonly received = new Map<string, number>();

  /** `listing` is the address of the site's `Listing`, and so names this version of it. */
  constructor(
    private readonly listing: string,
    private readonly onProgress: () => void,
    private readonly onOutdated: () => void,
  ) {
    this.base = new URL(".", listing).href;
    // The service worker reads it under the same name.
    this.cache = Promise.resolve(globalThis.caches?.open(`parlour ${this.base}`)).catch(() => undefined);
  }

  get listingName(): string {
    return this.listing.slice(this.base.length);
  }

  get(name: string): Promise<Blob> {
    const coming = this.underWay.get(name) ?? this.find(name).finally(() => this.underWay.delete(name));
    this.underWay.set(name, coming);
    return coming;
  }

  /** The bytes of a file that have come so far, or infinity for one that is whole. */
  bytesOf(name: string): number {
    return this.received.get(name) ?? 0;
  }

  /** The names of the files that are kept, or `undefined` where none can be. */
  async kept(): Promise<Set<string> | undefined> {
    const names = (await (await this.cache)?.keys())?.map(({ url }) => url.slice(this.base.length));
    for (const name of names ?? []) this.received.set(name, Infinity);
    return names && new Set(names);
  }

  /** Whether this is the version that opens offline. */
  async opensOffline(): Promise<boolean> {
    const page = await (await this.cache)?.match(this.base + PAGE);
    return (await page?.text())?.includes(this.listingName) ?? false;
  }

  /**
   * Makes this the version that opens offline, and deletes all files but these. Until then the one before stays whole.
   * Throws if the host can't be reached.
   */
  async commit(names: string[]): Promise<void> {
    const [cache, page] = await Promise.all([this.cache, this.hostsPage()]);
    if (!cache || !page.includes(this.listingName)) return;
    await cache.put(this.base + PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    const wanted = new Set([PAGE, ...names]);
    for (const name of (await this.kept()) ?? []) if (!wanted.has(name)) await cache.delete(this.base + name);
  }

  private async hostsPage(): Promise<string> {
    const response = await fetch(this.base, { cache: "no-cache" });
    if (!response.ok) throw new Error(`The host answers ${response.status}`);
    return response.text();
  }

  private async find(name: string): Promise<Blob> {
    const cache = await this.cache;
    let file = await (await cache?.match(this.base + name))?.blob();
    if (!file) {
      file = await this.download(name).catch((error: unknown) => {
        this.stalled = true;
        this.onProgress();
        throw error;
      });
      // On a full disk the game goes on, and only isn't ready for offline.
      await cache?.put(this.base + name, new Response(file)).catch(() => undefined);
    }
    this.received.set(name, Infinity);
    this.onProgress();
    return file;
  }

  private async download(name: string): Promise<Blob> {
    const response = await fetch(this.base + name);
    const type = response.headers.get("Content-Type") ?? "";
    // Some hosts answer for a missing file with their page.
    if (!response.ok || !response.body || type.startsWith("text/html")) {
      const page = await this.hostsPage();
      if (page.includes('id="site"') && !page.includes(this.listingName)) this.onOutdated();
      throw new Error(`The host lacks ${name}`);
    }
    const [reader, parts] = [response.body.getReader(), []] as [ReadableStreamDefaultReader, BlobPart[]];
    this.stalled = false;
    let bytes = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      this.received.set(name, (bytes += part.value.length));
      this.onProgress();
    }
    return new Blob(parts, { type });
  }
}
