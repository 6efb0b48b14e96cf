import { list, plural } from "../i18n";

export const en = {
  table: (number: number) => `Table ${number}`,
  tableOf: (number: number, count: number) => `Table ${number} · ${count} tables`,
  tables: "The tables",
  proposal: (count: number) => `${count} tables, so that everyone plays`,
  moveHelp: "Tap someone to move them.",
  moveTo: (name: string) => `Move ${name} to…`,
  shuffle: "Shuffle the tables",
  split: "Several tables",
  splitHelp: "Off, people take turns at one table.",
  yours: "yours",
  paused: "Paused",
  onStage: "On the TV now",
  waitingFor: (names: string[]) =>
    `Waiting for ${names.length > 3 ? `${names.length} players` : list(names)}`,
  stuck: (number: number, minutes: number, names: string[]) =>
    `Table ${number} has waited ${minutes} min for ${list(names)}`,
  watch: "Watch",
  backToMine: "Back to my table",
  takeOver: (name: string) => `Play for ${name}`,
  skip: "Go on without them",
  pause: "Pause",
  resume: "Carry on",
  end: "End",
  reallyEnd: "This table's game stops here, and counts for nothing.",
  pauseAll: "Pause all",
  resumeAll: "All carry on",
  endAll: "End all",
  reallyEndAll: "Every game still under way stops here, and counts for nothing.",
  follow: (number: number) => `Follow table ${number}`,
  allTables: "All tables",
  stillPlaying: (count: number) => `${plural(count, "One table is", "# tables are")} still playing`,
  yoursIsNext: (number: number) => `Table ${number} has the stage. Yours comes after.`,

  moreWays: "For a class, a library or a stream",
  bilingual: "English and Spanish together",
  bilingualHelp: "Each reads in their own language, and may write in either.",
  learners: "Learners",
  learnersHelp: "Clean words, children's cards, meanings, and help with spelling.",
  openHouse: "Open house",
  openHouseHelp:
    "Runs by itself with these settings: games start and clear, bots cover for those who leave, names are ours, and there is no chat.",
  hideCode: "Hide the code on the TV",
  hideCodeHelp: "For a stream, or a window on the street.",
  audience: "A link that only watches",
  audienceHelp:
    "Whoever has it sees what the TV sees, the names of your dead in a game included, but never the code, the chat or the altar.",
  copyLink: "Copy the link",
  copied: "Link copied.",

  pickName: "Pick a name",
  startsIn: (seconds: number) => `You will be seated in ${seconds} s`,
  nextStartsIn: (seconds: number) => `The next game starts in ${seconds} s`,
  nextBySelf: "The next game starts by itself. Stay to play it.",
  comePlay: "Scan to play",
  about: [
    {
      title: "Día de Muertos",
      text: "On 1 and 2 November, families in Mexico and far beyond welcome back those who have died. It is a reunion, and a happy one.",
    },
    {
      title: "The ofrenda",
      text: "An altar at home holds their photographs, with the food, drink and small things that they loved, and water for the journey.",
    },
    {
      title: "Marigolds and candles",
      text: "The colour and scent of cempasúchil, and the light of candles, show the dead the way home.",
    },
    {
      title: "Sugar skulls",
      text: "Sweet, bright and often bearing a friend's name, they say that death is part of life, and can be met with a smile.",
    },
  ],
};
