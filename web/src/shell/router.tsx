// Addresses within the page, always relative to its base.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { url } from "../kit";
import { backend } from "../kit/backend";
import { withoutSheets } from "../kit/history";

/** A static host has only the one page, so there the path goes in the query. */
export function pageUrl(path: string): string {
  return url(backend.local && path ? `./?page=${path}` : path || "./");
}

export function go(path: string): void {
  withoutSheets(() => {
    history.pushState(null, "", pageUrl(path));
    dispatchEvent(new PopStateEvent("popstate"));
  });
}

function currentPath(): string {
  if (backend.local) return new URLSearchParams(location.search).get("page") ?? "";
  return location.pathname.slice(new URL(url("./")).pathname.length);
}

export function usePath(): string[] {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    // Back from a table must show the way to it again, which is at the top of the home page.
    history.scrollRestoration = "manual";
    let shown = currentPath();
    const update = () => {
      if (currentPath() === shown) return; // Only a sheet has closed.
      shown = currentPath();
      redraw({});
      scrollTo(0, 0);
    };
    addEventListener("popstate", update);
    return () => removeEventListener("popstate", update);
  }, []);
  return currentPath().split("/").filter(Boolean);
}

export function Link({ to, ...native }: { to: string } & JSX.IntrinsicElements["a"]) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  };
  return <a href={pageUrl(to)} onClick={follow} {...native} />;
}

/** A code as typed, in a pasted invitation, or from a keyboard of full-width letters. */
export function readCode(typed: string): string | null {
  const last =
    typed
      .normalize("NFKC")
      .replace(/[?#].*/, "")
      .split("/")
      .filter(Boolean)
      .pop() ?? "";
  // A link in a message often takes in the full stop or the bracket after it.
  const bare = last.replace(/\s|%[0-9a-f]{2}/gi, "").toUpperCase();
  return /^([A-Z0-9]{4,6})\W*$/.exec(bare)?.[1] ?? null;
}

/** Sets the tab's title and the game's theme. */
export function usePage(title: string, theme = ""): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme;
    const colour = getComputedStyle(root).getPropertyValue("--bg");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  }, [theme]);
}
