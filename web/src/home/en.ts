export const en = {
  tagline: "Day of the Dead games for the whole table, on your phones.",
  code: "Room code",
  join: "Join",
  password: "This server's password",
  start: "Start a room",
  withBots: "Play with bots",
  asTv: "Start a room on this TV",
  openReplay: "Open a replay",
  back: (code: string) => `Back to room ${code}`,
  pickGame: "Pick a game",
  badCode: "A room code is four letters or so, with no numbers.",
  unofficial: "An unofficial edition, with its own decks and art.",
};
