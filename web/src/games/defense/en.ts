import { list, number, plural } from "../../i18n";
import type { Code, Lesson, Preset, Response, Theme, Why } from "./types.gen";

export interface Kind {
  a: string;
  many: string;
  the: string;
}

export interface Setting {
  name: string;
  /** What the heroes stand around, as in "north of the church". */
  home: string;
  count(left: number): string;
  story: string;
  kinds: [Kind, Kind, Kind, Kind];
  big: string;
  theft(thief: string, owner: string): string;
}

/** The pack and the hero that a reason speaks of. */
export interface About {
  kind: Kind;
  friend: string;
}

type ByReason = Partial<Record<Why, (about: About) => string>>;

const kind = (a: string, many: string): Kind => ({ a, many, the: `the ${many}` });

const themes: Record<Theme, Setting> = {
  muertos: {
    name: "Village",
    home: "the church",
    count: (left) => plural(left, "# offering", "# offerings"),
    story: "Bad things have slipped in with the dead, and they want the bread on your altar.",
    kinds: [
      kind("an owl-witch", "owl-witches"),
      kind("an imp", "imps"),
      kind("a ghoul", "ghouls"),
      kind("a nahual", "nahuales"),
    ],
    big: "a big ghoul",
    theft: (thief, owner) => `${thief} reaches ${owner}'s pile and steals an offering!`,
  },
  graveyard: {
    name: "Graveyard",
    home: "the chapel",
    count: (left) => plural(left, "# sweet", "# sweets"),
    story: "It is Halloween, and the whole graveyard has woken up hungry for your sweets.",
    kinds: [
      kind("a bat", "bats"),
      kind("a pumpkin", "pumpkins"),
      kind("a ghoul", "ghouls"),
      kind("a ghost", "ghosts"),
    ],
    big: "a big ghoul",
    theft: (thief, owner) => `${thief} reaches ${owner}'s pile and steals a sweet!`,
  },
  shelter: {
    name: "Shelter",
    home: "the shelter",
    count: (left) => plural(left, "# ration", "# rations"),
    story: "The world has ended, your supplies will not fit in the shelter, and word has got out.",
    kinds: [
      kind("a drone", "drones"),
      kind("a rat", "rats"),
      kind("a mutant", "mutants"),
      kind("a scrapper", "scrappers"),
    ],
    big: "a big mutant",
    theft: (thief, owner) => `${thief} reaches ${owner}'s pile and steals a ration!`,
  },
  ship: {
    name: "Ship",
    home: "the ship",
    count: (left) => plural(left, "# power cell", "# power cells"),
    story: "Your ship is grounded until dawn, and the local wildlife bites anything that hums.",
    kinds: [
      kind("a moth", "moths"),
      kind("a floater", "floaters"),
      kind("a blob", "blobs"),
      kind("a crawler", "crawlers"),
    ],
    big: "a big blob",
    theft: (thief, owner) => `${thief} reaches ${owner}'s cells, bites one and is zapped!`,
  },
};

const presets: Record<Preset, [name: string, help: string]> = {
  quiet: ["Quiet", "Fewer monsters. Good with children, or for a first game."],
  vigil: ["Vigil", "A fair fight: go out together, and you will save most of it."],
  horde: ["Horde", "The 8s, 9s and 10s are in, so the packs are huge."],
  storm: ["Storm", "Rain spoils long shots, and jokers are lightning."],
  book: ["Classic", "The original pace: one card a round. Long and gentle."],
};

const refusals: Record<Code, string> = {
  not_now: "The monsters are moving. Your turn comes next.",
  not_your_hero: "That hero is someone else's.",
  hero_down: "You are down. You get up next round.",
  turn_ended: "Your turn is over for this round.",
  die_rolled: "Once you have fired, you stay where you are.",
  not_moved: "You have not moved yet.",
  off_the_board: "That is off the board.",
  ran: "You ran, so you cannot shoot. Walk instead, or take the move back.",
  no_shots: "You have no shots left.",
  already_fallen: "That one has just fallen. You keep your shot.",
  out_of_range: "Too far away. Get closer.",
  out_of_sight: "Something is in the way.",
  already_called: "Everyone has heard you. You can call again next round.",
  nobody_called: "That call needs no answer now.",
  needs_a_person: "A real table needs someone to move the miniatures.",
  other_board: "That move is not part of this kind of game.",
  none_out: "No such monster is on the table.",
  pile_empty: "That pile is empty.",
  cannot_undo: "That cannot be undone now. Undo what came after it first.",
  no_such_hero: "There is no such hero.",
};

const tips: ByReason = {
  meet: ({ kind }) => `Go and meet ${kind.the}: they most need stopping.`,
  guard: ({ kind, friend }) => `Head off ${kind.the}, at ${friend}'s pile.`,
  help: ({ friend }) => `Go to ${friend}, who called for help.`,
  close_in: () => "Walk here first, for better shots.",
  lure: () => "Stand here, to draw thieves off the piles.",
  back_off: () => "Step away: this spot is safer.",
  stop_thief: ({ friend }) => `Fire: this one is about to rob ${friend}.`,
  best_shot: () => "Fire: this is the shot that is worth most.",
  yield: ({ friend }) => `Tap Done: ${friend} is lining that one up.`,
  rest: () => "Tap Done: nothing is in range.",
};

const says: ByReason = {
  meet: ({ kind }) => `I'll take ${kind.the}!`,
  guard: () => "Thieves! I'm on it!",
  help: ({ friend }) => `Hold on, ${friend}!`,
  lure: () => "Over here, monsters!",
  yield: ({ friend }) => `All yours, ${friend}!`,
};

const goingTo: ByReason = {
  meet: ({ kind }) => `to meet ${kind.the}`,
  guard: ({ friend }) => `to guard ${friend}'s pile`,
  help: ({ friend }) => `to help ${friend}`,
  close_in: () => "for a better shot",
  lure: () => "to draw thieves away",
  back_off: () => "to a safer spot",
  onward: () => "as they were sent",
};

const stayed: Partial<Record<Why, (name: string, about: About) => string>> = {
  watch: (name) => `${name} keeps watch.`,
  yield: (name, { friend }) => `${name} leaves the shot to ${friend}.`,
};

const replies: Record<Response, (caller: string) => string> = {
  coming: (caller) => `On my way, ${caller}!`,
  too_far: () => "I'm too far away!",
  busy: () => "I can't, I'm needed here!",
  down: () => "I can't, I'm down!",
  covered: () => "Help is coming. I'll stay.",
};

const advice: Record<Lesson, (pack: string) => string> = {
  go_out: () =>
    "Next time, leave your pile early and meet each pack on its way. You get far more shots.",
  stick_together: () =>
    "Next time, fight in pairs and back away from big packs. Each fall costs a round.",
  cover_the_corner: (pack) => `Next time, send someone towards ${pack} as soon as they come out.`,
  get_closer: () => "Next time, walk closer before you fire. Most of your shots were long ones.",
  thieves_first: () =>
    "Next time, shoot the monsters that show loot first. They are about to steal.",
  try_harder_night: () => "Hardly a crumb lost. Next time, try a harder night.",
};

const figures = (count: number, big: number) =>
  big ? `${count} (${big}\u00a0big)` : String(count);

const award = (title: string, text: (figure: number) => string) => ({ title, text });

export const en = {
  themes,
  presets,
  refusals,
  suits: ["spades", "hearts", "clubs", "diamonds"],
  faces: ["Jack", "Queen", "King"],
  joker: "Joker",
  card: (rank: string, suit: string) => `${rank} of ${suit}`,
  bearings: [
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
  ],
  round: (round: number) => `Round ${round}`,
  board: "The board. The List button gives it in words.",

  // The turn
  turn: {
    yours: "Your turn",
    about: "Move, then fire",
    ifSkipped: "Heroes who have not finished stay where they are, and fire no more this round.",
  },
  fire: "Fire",
  fireAt: (odds: string) => `Fire ${odds}`,
  endTurn: "Done",
  endAll: "All done",
  takeBack: "Take the move back",
  noTargets: "No monster is in range and in sight.",
  shots: (shots: number) => plural(shots, "# shot", "# shots"),
  inSight: (count: number) => (count ? `${count} in sight` : "none in sight"),
  biters: (count: number) => `${count} can reach you`,
  walk: "Walk",
  run: "Run",
  running: "Running: no shots",
  dragToMove: "Tap a spot or a pack",
  allQuiet: "Nothing stirs. Move, or just wait.",
  monstersMove: "The monsters are coming…",
  othersAct: "Your friends are still at it.",
  ping: "Point at a spot",
  pingNow: "Tap the spot to show everyone.",
  callHelp: "Call for help",
  help: "Help!",
  calledHelp: (name: string) => `${name} calls for help!`,
  pinged: (name: string, where: string) => `${name} points ${where}.`,
  zoomIn: "Zoom in",
  zoomOut: "Show the whole board",
  showList: "List",
  heroes: "Heroes",
  doing: { acting: "acting", done: "ready", down: "down" },
  wounds: (wounds: number) => plural(wounds, "# wound", "# wounds"),
  kills: (kills: number) => plural(kills, "# kill", "# kills"),
  inDanger: "in danger!",
  progress: (round: number, safe: string) => `Round ${round}: ${safe}`,
  stillSafe: (left: number, all: number) => `${left} of ${all} safe`,
  goesOn: "Running. After Done, you keep going by yourself.",
  onTheWay: "On your way, until there is something to decide.",
  onWatch: "Keeping watch, until there is something to decide.",
  keepWatch: "Keep watch",
  halt: "Stop",
  suggest: "Suggest",
  thinking: "One moment…",
  doIt: "Go",
  skipCoach: "Skip tips",
  coach: {
    meet: "They are coming for the piles. Tap this pack to go out and meet it.",
    finish: "Now tap Done. In the turquoise zone you walk and still shoot. Past it, you run.",
    move: "This is you. Tap a spot to move away from the church, ready for the first pack.",
    fire: "In range! Tap Fire, up to three times. Walking closer first gives better odds.",
    thief: "This one could steal on its next card, so shoot it first. In doubt, tap Suggest.",
  },
  tips,
  says,
  goingTo,
  stayed,
  replies,
  advice,

  // The deck
  deck: "Left in the deck",
  onBoard: (count: number) => `${count} here`,
  toCome: (count: number) => `${count} to come`,
  allOut: "all out",
  allGone: "All gone",
  noCards: "No cards left",
  jokers: (count: number) => plural(count, "# joker", "# jokers"),
  deckHelp: "A card moves its suit, then brings as many more as its number.",

  // The list
  from: (length: string, bearing: string, place: string) => `${length} ${bearing} of ${place}`,
  youAre: (name: string, where: string) => `${name} is ${where}.`,
  hurt: (wounds: number) => plural(wounds, "# wound: one shot fewer.", "# wounds: # shots fewer."),
  latest: "Just now",
  wholeLog: "All events",
  threats: "Monsters",
  noThreats: "There are none on the board.",
  showAll: (count: number) => `Show all ${count}`,
  canBite: "can reach you",
  willSteal: "about to steal",
  noShot: "no shot",
  approach: "Approach",
  move: "Move",
  pace: "Pace",
  goTo: (place: string) => `Go to ${place}`,
  pileOf: (name: string) => `${name}'s pile`,

  // The log
  reshuffled: "The deck is reshuffled.",
  lightning: (cards: number) => `Lightning! ${plural(cards, "# more card", "# more cards")}.`,
  marched: (pack: string) => `${pack} advance.`,
  cameOut: (count: number, { a, many }: Kind) =>
    count === 1 ? `Out crawls ${a}.` : `Out crawl ${count} ${many}.`,
  attacked: (monster: string, dice: number[], name: string, wounds: number) =>
    `${monster} rolls ${list(dice.map(String))}, and ${wounds ? "wounds" : "misses"} ${name}${wounds > 1 ? " twice" : ""}.`,
  left: (count: number) => (count ? `${count} left.` : "None left."),
  timedOut: (names: string[]) => `Time ran out for ${list(names)}.`,
  skipped: (names: string[]) => `The turn was skipped for ${list(names)}.`,
  fell: (name: string) => `${name} is down, and misses a round!`,
  gotUp: (name: string) => `${name} gets back up.`,
  heroesCalled: (round: number) => `Round ${round}: heroes, go!`,
  went: (name: string, ran: boolean, way: string) => `${name} ${ran ? "runs" : "walks"} ${way}.`,
  tookBack: (name: string) => `${name} steps back.`,
  shot: (name: string, monster: string, roll: number, need: number) =>
    `${name} needs ${need} to hit ${monster}, and rolls ${roll}: ${roll >= need ? "a hit!" : "a miss."}`,
  killed: (name: string, monster: string) => `${name} fells ${monster}.`,
  rescued: (name: string, monster: string, friend: string) =>
    `${name} fells ${monster}, and saves ${friend}'s pile!`,
  shrank: (big: string) => `${big} shrinks.`,
  dawn: "Dawn breaks.",

  // The end
  grades: [
    "Only crumbs left",
    "A lean morning",
    "You held on",
    "A night well kept",
    "A legendary watch",
  ],
  asOne: (won: boolean): string => (won ? "You won together" : "The monsters won this night"),
  took: (pack: string, count: number) => `${pack} took ${count}`,
  unmet: (pack: string, loot: string, felled: number) =>
    felled
      ? `${pack} got through the most: you felled ${felled}, and they took ${loot}.`
      : `${pack} went unmet, and took ${loot}.`,
  sameMap: "This map again",
  nothingLeft: "Picked clean",
  lull: "A whole deck went by with no shot and no theft, so the sun sent the last monsters home.",
  manyWin: (count: number) => `${count} share the win`,
  wonBy: {
    offerings: "Whoever kept the most wins.",
    kills: "Level on what was kept, so kills decide.",
    tie: "Level on what was kept, and on kills too.",
  },
  countedPerHero: "Some ran more heroes than others, so scores are counted per hero.",
  heroCount: (count: number) => plural(count, "# hero", "# heroes"),
  perHero: (share: string) => `${share} each`,
  others: (count: number) => `${count} more`,
  laidBefore: (names: string[]) => `What you saved is laid before ${list(names)}.`,
  candlesFor: (names: string[]) => `The candles burned all night for ${list(names)}.`,
  saved: (left: string, all: number) => `Together you saved ${left} out of ${all}.`,
  wins: (names: string[]) => `${list(names)} ${names.length > 1 ? "share the win" : "wins"}`,
  verdict: (share: number) => `${number(share, { style: "percent" })} saved`,
  awards: {
    best_shot: award("Best shot", (share) => `Hit with ${share}% of their shots`),
    good_neighbour: award("Good neighbour", (count) =>
      plural(count, "Stopped # thief at a friend's pile", "Stopped # thieves at friends' piles"),
    ),
    bravest: award("Bravest", (count) => plural(count, "Faced # attack", "Faced # attacks")),
    long_shot: award("Eagle eye", (inches) => `Felled a monster at ${inches}″`),
    monster_hunter: award("Monster hunter", (count) => plural(count, "# kill", "# kills")),
    night_walker: award("Night walker", (inches) => `Covered ${inches}″ of ground`),
  },

  // A real table
  table: {
    corners: ["north-west", "north-east", "south-east", "south-west"],
    turnFirst: "Turn a card when you are ready.",
    move: (pack: string, count: number) => `${pack} move: ${count} on the table.`,
    comeOut: (count: number, big: number, corner: string) =>
      `${count} ${count > 1 ? "come" : "comes"} out of the ${corner} corner${big ? `, ${big}\u00a0big` : ""}.`,
    noneCome: "No more come out.",
    nobody: (pack: string) => `${pack}: none to move, and none come out.`,
    joker: "A free turn! No monster stirs.",
    lightning: (cards: number) =>
      `Lightning! Turn ${plural(cards, "# more card", "# more cards")}.`,
    cardsToGo: (cards: number) => plural(cards, "# card to turn", "# cards to turn"),
    heroesAct: "Then the heroes act.",
    allOver: "The night is over.",
    draw: "Turn a card",
    finish: "See who won",
    endEarly: "End the night now",
    endEarlyAsk: "The game ends, and the score is counted as it stands.",
    kill: "Kill",
    theft: "Theft",
    which: {
      kill: (name: string) => `What did ${name} hit?`,
      rob: (name: string) => `What stole from ${name}?`,
    },
    aBigOne: "a big one",
    figures,
    out: (count: number, big: number) => `On the table: ${figures(count, big)}`,
    waiting: (count: number, big: number) => `To come: ${figures(count, big)}`,
    felled: (name: string, pack: string) => `A kill for ${name} (${pack}).`,
    shrank: (name: string, pack: string) =>
      `${name} hits a big one (${pack}). Swap it for a small one.`,
    robbed: (name: string, pack: string) => `A theft from ${name} (${pack}). The thief vanishes.`,
    undo: "Undo",
    undone: (line: string) => `Undone: ${line}`,
    earlier: "Earlier ones",
    dice: "Dice",
    within: (length: string, need: number) => `Shot within\u00a0${length} (${need}+)`,
    attack: "Monster attacks",
    bigAttack: "A big one attacks",
    shot: (hit: boolean): string => (hit ? "A hit!" : "A miss."),
    wounds: (count: number) => (count ? plural(count, "# wound!", "# wounds!") : "No wound."),
    rolled: (dice: number[], need: number, result: string) =>
      `Rolled ${list(dice.map(String))}, needing ${need}. ${result}`,
    aloud: "Say each card aloud",
    aloudHelp: "A TV says them too, so one voice may be enough.",
    whoPlays: (hero: number) => `Who plays hero ${hero}? (optional)`,
    setName: "Name",
    small: "Ordinary figures",
    big: "Big figures",
  },

  // The lobby
  options: {
    map: (seed: number) => `Map no. ${seed}`,
    noMap: "A new map is drawn when the game starts.",
    reroll: "Another map",
    mapNumber: "Or type a map's number",
    useMap: "Use",
    noSuchMap: (last: number) => `Maps are numbered from 1 to ${number(last)}.`,
    together: "All on one team",
    togetherHelp: "Nobody wins alone: save half, and you all do. Good with a child.",
    board: "Where you play",
    boards: { screen: "On the screen", table: "On a real table" },
    tableHelp: "You move your own miniatures. Ofrenda turns the cards and keeps the score.",
    preset: "How hard",
    theme: "Setting",
    heroes: "Heroes",
    heroesHelp: "With more heroes than players, some of you run several.",
    more: "Fine tuning",
    cards: "Cards a round",
    setSize: "Monsters in each set",
    rank: (rank: number) => `Put the ${rank}s in`,
    tough: "Tough monsters",
    toughHelp: "Each takes two hits.",
    rain: "Rain",
  },

  // The rules
  lessons: [
    [
      "Guard your pile",
      "A monster that reaches it steals one and vanishes. Whoever keeps the most wins.",
    ],
    ["Cards move the horde", "Each card moves one suit, and brings more from its corner."],
    ["Walk and shoot, or run", "Everyone acts at once. Up close, half of your shots hit."],
    ["Go out, and stick together", "Wait by your pile and you will be swarmed."],
  ],
  rules: [
    [
      "Your turn",
      "Walk up to 4″ and fire up to three shots, or run up to 10″ and fire none. You can take a move back until you fire or finish.",
    ],
    [
      "Going far",
      "Tap a far spot or a pack, then Done. Your hero keeps running each round, until there is something to decide. Keep watch does the same on the spot, and Stop calls either off.",
    ],
    [
      "Shooting",
      "A shot hits on 4 or more within 3″, on 5 or more within 9″, and on 6 within 15″. In rain, beyond 6″ it needs one more.",
    ],
    [
      "Terrain",
      "Buildings block the way and the view. Walls, graves, crops and trees cost double to cross. You can see into crops and trees, but not through them.",
    ],
    [
      "Monsters",
      "Each heads for the nearest hero or pile. It walks 4″ and attacks, wounding on 5 or 6, or else runs 6″. A crowned one rolls two dice and takes an extra hit.",
    ],
    [
      "Wounds",
      "Each wound costs you a shot. With three you are down: you miss a round, then get up at the door with one wound.",
    ],
    ["Jokers", "No monster stirs. In rain it is lightning instead, and two more cards are drawn."],
    [
      "On a real table",
      "Put a 6″ by 3″ church in the middle of a 36″ square, with the piles beside it, and an ace in each corner: spades to the north-west, then hearts, clubs and diamonds clockwise. Turn a card, move that set, and tap in each kill and theft.",
    ],
    [
      "The end",
      "Dawn comes when no monster is left, or nothing is left to steal. Whoever kept the most wins, and kills break a tie; with several heroes, both count per hero. The table is also graded on all that it saved.",
    ],
  ],
};
