export const en = {
  talk: "Table talk",
  logAndTalk: "Table talk, and what happened",
  chat: "Chat",
  log: "What happened",
  nothingYet: "Nothing has happened yet.",
  newer: "New lines",
  saySomething: "Say something",
  says: (name: string, text: string) => `${name} says: ${text}`,
  quiet: "Quiet as the grave, so far.",
  silence: "Shh! Nobody may talk right now.",
  atTheTable: "In this game, talk goes on at the table.",
  reactions: { laugh: "Laugh", love: "Love it", gasp: "Gasp", cheer: "Cheer", groan: "Groan" },
};
