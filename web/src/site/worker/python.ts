// Starts Pyodide from the site's own files, with `parlour.site` in it.
import type { Listing } from "./files";
import type { Row } from "./store";

/** As `src/parlour/site/browser.py` describes it. */
export interface Browser {
  load(code: string): Promise<Row | undefined>;
  save(code: string, snapshot: string, version: number, language?: string): Promise<boolean>;
  download(language: string, patiently: boolean): Promise<boolean>;
  send(connection: number, text: string): void;
  close(connection: number): void;
}

/** As `src/parlour/site/tables.py` describes it. */
export interface Tables {
  request(method: string, path: string, body: string): Promise<string>;
  receive(code: string, connection: number, text: string): Promise<void>;
  disconnect(code: string, connection: number): Promise<void>;
  moved(code: string): Promise<void>;
}

// Pyodide is fetched only to build the site, so its own types are not at hand.
export interface Pyodide {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  };
  pyimport(name: "parlour.site.tables"): { Tables(browser: Browser, absentFiles: string): Tables };
}

const BLOCK = 512;

/** The builder compresses these files itself, since not every host would. */
function inflate(file: Blob, type = ""): Response {
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

async function importFile(file: Blob) {
  return import(/* @vite-ignore */ URL.createObjectURL(await inflate(file, "text/javascript").blob()));
}

/** Writes the files of a plain (ustar) tar archive. Python's own `tarfile` would take longer to import. */
function untar({ FS }: Pyodide, archive: ArrayBuffer): void {
  const bytes = new Uint8Array(archive);
  const decoder = new TextDecoder();
  const field = (start: number, length: number) =>
    decoder.decode(bytes.subarray(start, start + length)).replace(/\0.*/s, "");
  for (let at = 0; bytes[at];) {
    const path = `/${field(at + 345, 155)}/${field(at, 100)}`;
    const size = parseInt(field(at + 124, 12), 8);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at + BLOCK, at + BLOCK + size), { canOwn: true });
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}

export async function unpack(pyodide: Pyodide, bundle: Blob): Promise<void> {
  untar(pyodide, await inflate(bundle).arrayBuffer());
}

export async function startPython(
  { python: names, lock }: Listing,
  get: (name: string) => Promise<Blob>,
): Promise<Pyodide> {
  // Pyodide takes these two only by address.
  const served: Record<string, Promise<Response> | undefined> = {
    "pyodide.asm.wasm": get(names.wasm).then((file) => inflate(file, "application/wasm")),
    "python_stdlib.zip": get(names.library).then(inflate),
  };
  const fetchElse = fetch;
  globalThis.fetch = (address, init) => served[String(address).split("/").pop() ?? ""] ?? fetchElse(address, init);
  const packages = names.packages.map(async (name) => inflate(await get(name)).arrayBuffer());
  const [loader, module] = await Promise.all([get(names.loader).then(importFile), get(names.module).then(importFile)]);
  // Pyodide only logs a program that this browser can't run, and would wait for ever.
  const refused = new Promise<never>((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch((error) => reject(error) as never);
  });
  const pyodide: Pyodide = await Promise.race([
    refused,
    loader.loadPyodide({
      indexURL: new URL(".", location.href).href,
      createPyodideModule: module.default,
      lockFileContents: lock,
    }),
  ]);
  for (const archive of packages) untar(pyodide, await archive);
  return pyodide;
}
