/** Line drawings on a 24 by 24 grid, in the colour of the text around them. */

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";
const SPEAKER = "M3 9.5v5h4l5 4.5V5L7 9.5z";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4.5 12.5l5 5 10-11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  send: "M4 4l17 8-17 8 3-8zM7 12h6",
  help: `${RING}M9.5 9.5c0-3 5-3 5 0 0 2-2.5 1.8-2.5 3.7M12 16.7v.1`,
  warning: "M12 3.5l9.5 16.5h-19zM12 10v4M12 17v.1",
  clock: `${RING}M12 7v5l3 2`,
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  sound: `${SPEAKER}M15.5 9c1.5 1.5 1.5 4.5 0 6M18.5 6c3.3 3.3 3.3 8.7 0 12`,
  mute: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  mic: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 18v3",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  skip: "M5 5v14l10-7zM19 5v14",
  again: "M19.5 14a8 8 0 1 1-1-6.5M19.5 3v5h-5",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 10l5 5 5-5M4 20h16",
  upload: "M12 15V4M7 9l5-5 5 5M4 20h16",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  leave: "M10 4H4v16h6M9 12h12M17 8l4 4-4 4",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3M12 15v1",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  tv: "M3 5h18v12H3zM8 21h8",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20v.1M18 20h2v-2",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  story: "M4 4h16v13h-9l-4 4v-4H4zM8 8.5h8M8 12.5h5",
  camera: "M3 7h4l2-3h6l2 3h4v12H3zM12 9a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  book: "M12 7C10 5 6 4.5 3 5v13c3-.5 7 0 9 2 2-2 6-2.5 9-2V5c-3-.5-7 0-9 2v13",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20c2-6.5 13-6.5 15 0",
  bot: "M5 8h14v11H5zM12 8V4M9.5 12.5v1M14.5 12.5v1M2 12v3M22 12v3",
  crown: "M5 19L3 7l5.5 4L12 5l3.5 6L21 7l-2 12z",
  bell: "M4.5 17C8 13 4 4 12 4s4 9 7.5 13zM10 20.5h4",
  heart: "M12 20C-3 10 7 0 12 8c5-8 15 2 0 12",
  star: "M12 3l2.8 6 6.2.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.8 9.2 9z",
  offline: "M2.5 9c5.5-5 13.5-5 19 0M6.5 13.5c3-3 8-3 11 0M12 18v.1M4 3l16 18",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
