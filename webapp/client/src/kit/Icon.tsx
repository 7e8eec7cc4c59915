const PATHS = {
  lists: "M9 4H5v17h14V4h-4M9 2.5h6V6H9zM8.5 11h7M8.5 15.5h4.5",
  dice: "M6 4h12l2 2v12l-2 2H6l-2-2V6zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  campaign: "M6 21V3M6 4h14l-4 4.5 4 4.5H6M3.5 21h5",
  rank: "M5 10l7-6 7 6M5 15l7-6 7 6M5 20l7-6 7 6",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  inbox: "M3 6h18v13H3zM3 7l9 7 9-7",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 4.5h4v5h-4zM7 14.5h4v5H7z",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4.5 12.5l5 5 10-11",
  more: "M4.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM18.5 11.5h1v1h-1z",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  file: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h6",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  send: "M21 3L3 10.5l7.5 3 3 7.5zM21 3L10.5 13.5",
  link: "M9.5 14.5l5-5M11 7l3.5-3.5 6 6L17 13M13 17l-3.5 3.5-6-6L7 11",
  undo: "M8 4L4 8l4 4M4 8h10a6 6 0 010 12H9",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",
  calendar: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4",
  pause: "M8 5v14M16 5v14",
  user: "M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c0-8 16-8 16 0",
  users:
    "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c0-7 14-7 14 0M16 5c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
  shield: "M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z",
  swords: "M4 4l16 16M20 4L4 20M14 19l5-5M5 14l5 5",
  target: "M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6",
  warning: "M12 3l10 18H2zM12 10v5M12 18h.1",
  exit: "M10 4H4v16h6M9 12h12M17 8l4 4-4 4",
};

export type IconName = keyof typeof PATHS;

/** A drawing on a 24-unit grid: one of the kit's by `name`, or a feature's own `path`. */
export function Icon({ name, path }: { name?: IconName; path?: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={name ? PATHS[name] : path} />
    </svg>
  );
}
