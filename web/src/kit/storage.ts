// What this browser remembers. Where storage is blocked or full, it remembers until the page closes.
import { useEffect, useState } from "preact/hooks";

const PREFIX = "parlour.";
const unsaved = new Map<string, unknown>();
const listeners = new Set<(key: string) => void>();

export function load<T>(key: string, fallback: T): T {
  if (unsaved.has(key)) return (unsaved.get(key) as T | undefined) ?? fallback;
  try {
    return (JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") as T | null) ?? fallback;
  } catch {
    return fallback;
  }
}

/** Stores any JSON value; `null` forgets the key. Returns whether it will outlive the page. */
export function save(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  for (const listener of listeners) listener(key);
  return !unsaved.has(key);
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) for (const listener of listeners) listener(key.slice(PREFIX.length));
});

/** State that outlives the page, shared by every component and tab that names the same key. */
export function useStored<T>(key: string, fallback: T): [T, (value: T) => void] {
  const [, redraw] = useState({});
  useEffect(() => {
    const listener = (changed: string) => {
      if (changed === key) redraw({});
    };
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, [key]);
  return [load(key, fallback), (value) => save(key, value)];
}
