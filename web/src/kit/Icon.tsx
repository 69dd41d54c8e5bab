const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4 13l5 5L20 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  send: "M4 12h15M13 6l6 6-6 6",
  skip: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  play: "M7 5l12 7-12 7z",
  pause: "M8 5v14M16 5v14",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9q2 3 0 6M19 6q4 6 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  tv: "M3 5h18v12H3zM8 21h8",
  phone: "M7 3h10v18H7zM11 18h2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  picture: "M4 4h16v16H4zM4 17l5-5 4 4 3-3 4 4M15.5 8v1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  zoom: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5",
  pin: "M9 3h6l-1 7 4 4H6l4-4zM12 14v7",
  people: "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20a7 6 0 0 1 14 0M16 4a3.5 3.5 0 0 1 0 7M19 15q3 1 3 5",
  bot: "M5 9h14v11H5zM12 9V4M9 13v2M15 13v2M2 13v3M22 13v3",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  spark: "M12 3q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3q-8 9 0 18M12 3q8 9 0 18",
  again: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
};

export type IconName = keyof typeof PATHS;

/** Decoration only: what it stands in needs a name of its own. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
