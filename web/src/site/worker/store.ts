// The tables' snapshots, in IndexedDB. All tabs share them.

export interface Row {
  code: string;
  snapshot: string;
  version: number;
  /** That of its words. */
  language?: string;
  /** In milliseconds since 1970. */
  moved: number;
}

const TABLES = "tables";
const MOST_KEPT = 100;
let database: Promise<IDBDatabase> | undefined;

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("parlour", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLES, { keyPath: "code" });
  return result(request);
}

/** What `work` gives, once its transaction is on disk. */
async function transact<T>(mode: IDBTransactionMode, work: (tables: IDBObjectStore) => Promise<T>): Promise<T> {
  try {
    const transaction = (await (database ??= open())).transaction(TABLES, mode, { durability: "strict" });
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([work(transaction.objectStore(TABLES)), done]))[0];
  } catch (error) {
    database = undefined; // A phone may close the connection of a page that sleeps.
    throw error;
  }
}

export function load(code: string): Promise<Row | undefined> {
  return transact("readonly", (tables) => result(tables.get(code)));
}

/** Only on top of the version before. False if another tab got in first. */
export function save(row: Row): Promise<boolean> {
  return transact("readwrite", async (tables) => {
    const before: Row | undefined = await result(tables.get(row.code));
    const isNext = (before?.version ?? -1) === row.version - 1;
    if (isNext) tables.put(row);
    return isNext;
  });
}

/** Deletes all but the latest tables, and gives those. */
export function sweep(): Promise<Row[]> {
  return transact("readwrite", async (tables) => {
    const rows: Row[] = await result(tables.getAll());
    for (const { code } of rows.sort((a, b) => b.moved - a.moved).splice(MOST_KEPT)) tables.delete(code);
    return rows;
  });
}
