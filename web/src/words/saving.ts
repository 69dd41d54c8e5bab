// The lists that this browser remembers. There is no limit but its storage, and none is dropped unasked.
import { load, save, t, useStored } from "../kit";

export interface List {
  name: string;
  /** As it was typed, comments and all. */
  text: string;
  column?: string;
  language?: string;
  /** The entries to keep as they are typed. */
  keep?: string[];
}

const KEY = "words.lists";

export const useSaved = () => useStored<List[]>(KEY, [])[0];
const saved = () => load<List[]>(KEY, []);

/** Whether saving the list under its name would overwrite other words. */
export const wouldReplace = (list: List) =>
  saved().some(({ name, text }) => name === list.name.trim() && text !== list.text);

/** The list, under a name that no other words have: "Our words", then "Our words 2". */
export function named(list: List): List {
  const wanted = list.name.trim() || t("words.name.default");
  let name = wanted;
  for (let number = 2; wouldReplace({ ...list, name }); number++) name = `${wanted} ${number}`;
  return { ...list, name };
}

/** Saves the list in place of any of its name. If the browser has no room, it changes nothing and returns false. */
export function remember(list: List): boolean {
  const before = saved();
  if (save(KEY, [list, ...before.filter(({ name }) => name !== list.name)])) return true;
  save(KEY, before);
  return false;
}

export function forget(list: List): void {
  save(
    KEY,
    saved().filter(({ name }) => name !== list.name),
  );
}
