import { plural } from "../i18n";

export const en = {
  title: "Everything kept here",
  lead: "Only you should have this page. Keep its link from your guests.",
  noLink: "This page opens with the link in the server’s terminal.",
  oldLink: "That link no longer works. Each start of the server prints a new one.",
  howToLink: "For a new link, run this on the server’s computer:",
  loading: "Looking…",
  retry: "Try again",
  home: "Home",
  more: "Show more",

  families: "Families",
  unnamed: "An altar",
  remembered: (count: number) => plural(count, "# person on the altar", "# people on the altar"),
  newEvening: "New evening",
  newEveningWith: (name: string) => `New evening with ${name}`,

  rooms: "Rooms",
  roomsHelp: "You enter in the host’s place, even if the room is locked.",
  noRooms: "There are no rooms yet.",
  nobody: "Nobody has joined",
  others: (count: number) => `${count} more`,
  waiting: (game: string) => `A game is waiting: ${game}`,
  enter: "Enter",
  enterRoom: (code: string) => `Enter room ${code} as its host`,

  decks: "Decks",
  decksHelp: "A deck that you bring here is yours to pick in any room’s lobby.",
  noDecks: "Nobody has made a deck yet.",
  size: {
    characters: (count: number) => plural(count, "# character", "# characters"),
    words: (count: number) => plural(count, "# word", "# words"),
  },
  bring: "Bring here",
  bringDeck: (name: string) => `Bring here: ${name}`,
  bringAll: (count: number) => `Bring all ${count} to this browser`,
  here: "In this browser",
  brought: (count: number) =>
    plural(count, "The deck is in this browser.", "The # decks are in this browser."),
  tooMany: (most: number) =>
    `A browser holds ${most} decks. Bring fewer, or first delete one in a lobby.`,
};
