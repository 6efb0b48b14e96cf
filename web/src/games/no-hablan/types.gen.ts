// Written by tools/typescript.py from the Python schemas. Do not edit.

export interface Options {
  talk: Mode;
  expansion: boolean;
  chatter: boolean;
  tuning: Tuning | null;
  loved: boolean;
  without: Kind[];
  manner: Manner;
  cards: Box;
}

/** How people talk, and so who catches them. */
export type Mode = "table" | "typed" | "listen";

export interface Tuning {
  base: { [key in Kind]?: number };
  expansion: { [key in Kind]?: number };
}

export type Kind =
  | "gain_life"
  | "giant_heart"
  | "gift_life"
  | "transfer_life"
  | "steal_life"
  | "eliminate_life"
  | "eye_for_an_eye"
  | "body_swap"
  | "word"
  | "blank"
  | "tribe_chief"
  | "word_remember"
  | "word_mirror"
  | "memories"
  | "revenge"
  | "free_life"
  | "eternal_rest"
  | "plan_ahead"
  | "mazazo"
  | "necrographic_error"
  | "lightning"
  | "empty_coffin"
  | "remember"
  | "mirror";

/** How bots treat people. */
export type Manner = "gentle" | "sly";

export type Box = "screen" | "table";

export interface View {
  house: House;
  order: number[];
  turn: number;
  turns: number;
  stage: Stage;
  lives: number[];
  backs: Deck[][];
  marked: number[];
  words: Word[];
  piles: Pile[];
  last: Played | null;
  losses: Loss[];
  swap: Swap | null;
  lines: Line[];
  languages: ("en" | "es")[];
  questions: Question[];
  unanswered: Question[];
  calls: Call[];
  winner: number | null;
  you: You | null;
}

/** Who plays, and by which rules. */
export interface House {
  players: Player[];
  language: "en" | "es";
  talk: Mode;
  expansion: boolean;
  chatter: boolean;
  clean: boolean;
  mood: number;
  without: Kind[];
  manner: Manner;
  real_cards: boolean;
  bilingual: boolean;
  learners: boolean;
}

export interface Player {
  name: string;
  bot: boolean;
  assisted: boolean;
}

export type Stage = "draw" | "play" | "done" | "over";

export type Deck = "action" | "word" | "interruption";

/** A word, a Blank card or a Tribe chief, face up in front of its carrier. */
export interface Word {
  id: number;
  carrier: number;
  card: Card;
  enchantments: Kind[];
  sketch: number[][];
  hush: number;
}

/** Two cards with the same face are the same card. */
export interface Card {
  kind: Kind;
  word?: string;
  loved_by?: string;
  twin?: string;
}

export interface Pile {
  deck: Deck;
  size: number;
  why: Code | null;
}

export type Code =
  | "not_now"
  | "real_cards_need_people"
  | "not_your_turn"
  | "own_turn"
  | "draw_first"
  | "paused"
  | "no_loss"
  | "no_swap"
  | "not_in_hand"
  | "bad_target"
  | "nobody_can_lose"
  | "slots_full"
  | "no_word_fits"
  | "all_marked"
  | "needs_a_card"
  | "deck_empty"
  | "needs_playable"
  | "not_one_word"
  | "word_in_play"
  | "unknown_word"
  | "rude_word"
  | "too_long"
  | "nothing_said"
  | "bad_sketch"
  | "say_it_aloud"
  | "one_question"
  | "already_asked"
  | "one_call"
  | "word_immune"
  | "not_your_call";

export interface Played {
  type: "played";
  seat: number;
  card: Card;
  seats: number[];
  words: Card[];
  lightning: boolean;
  gift: boolean;
}

/** The answer window of a seat that has lost a life outside its turn. */
export interface Loss {
  id: number;
  seat: number;
  lives: number;
  draws: number;
}

/** A Body swap that has yet to take effect. */
export interface Swap {
  id: number;
  seats: [number, number];
  awaited: number[];
}

/** Something that was typed, or that a bot said. */
export interface Line {
  id: number;
  turn: number;
  seat: number;
  quote: Quote;
  to: number | null;
  carriers: number[];
  answering: number | null;
}

export interface Quote {
  text: string;
  marks: [number, number][];
}

export interface Question {
  id: number;
  asker: number;
  to: number;
  text: string;
  turn: number;
}

export interface Call {
  id: number;
  phase: Phase;
  word: Word | null;
  caller: number | null;
  suspects: number[];
  awaited: number[];
  quote: Quote | null;
  blamer: number | null;
  ayes: number;
  noes: number;
  no_jury: boolean;
  against_bot: boolean;
}

export type Phase = "blame" | "plea" | "vote";

export interface You {
  seat: number;
  hand: Offer[];
  draws: Deck[];
  can_pass: boolean;
  can_wave: boolean;
  avoid: number[];
  can_say: boolean;
  askable: number[];
  catches: Catch[];
  forgivable: number[];
  echoes: number[];
  dodged: Question | null;
  suggestions: Suggestions | null;
}

/** A card in your hand: every way to play it now, or why there is none. */
export interface Offer {
  card: Card;
  aims: number[][];
  why: Code | null;
  lightning: boolean;
  gift: boolean;
  target: Target;
  any_order: boolean;
  obstacle: Obstacle | null;
}

/** What the numbers in an aim stand for. */
export type Target = "nothing" | "seats" | "words" | "layers";

/** Why a card cannot be aimed at the opponents that its aims leave out. */
export type Obstacle = "cannot_lose" | "no_free_slot" | "marked";

/** A call that is yours to make. */
export interface Catch {
  word: number | null;
  speakers: number[];
  why: Code | null;
}

/** Up to three of each, to pick from in place of typing. */
export interface Suggestions {
  answers: string[];
  questions: string[];
  words: string[];
}

export interface TurnBegan {
  type: "turn_began";
  seat: number;
}

export interface Drew {
  type: "drew";
  seat: number;
  deck: Deck;
}

/** A Mazazo cancelled the draw, and is spent. */
export interface DrawBlocked {
  type: "draw_blocked";
  seat: number;
}

export interface Reshuffled {
  type: "reshuffled";
  deck: Deck;
}

export interface Passed {
  type: "passed";
  seat: number;
}

/** The turn ended unplayed, which has the effect of a pass. */
export interface MissedTurn {
  type: "missed_turn";
  seat: number;
  excused: boolean;
}

export interface Gained {
  type: "gained";
  seat: number;
  lives: number;
  source: Kind;
  payer: number | null;
}

export interface Lost {
  type: "lost";
  seat: number;
  source: Kind | null;
}

/** The seat would have lost a life, but has none that can go. */
export interface Spared {
  type: "spared";
  seat: number;
  lives: number;
}

/** With real cards, someone tapped in a seat's lives. */
export interface LivesSet {
  type: "lives_set";
  by: number;
  seat: number;
  lives: number;
  change: number;
}

export interface Swapped {
  type: "swapped";
  seats: [number, number];
}

export interface SwapCancelled {
  type: "swap_cancelled";
  seats: [number, number];
}

export interface Spoke {
  type: "spoke";
  line: Line;
}

/** Aloud. A question in writing is a line. */
export interface Asked {
  type: "asked";
  seat: number;
  to: number;
}

/** A question ended without an answer. It costs nothing unless someone calls it. */
export interface Unanswered {
  type: "unanswered";
  seat: number;
  asker: number;
}

/** The seat lets an unanswered question go. */
export interface Forgave {
  type: "forgave";
  seat: number;
  to: number;
}

export interface KeptSilent {
  type: "kept_silent";
  seat: number;
  timed_out: boolean;
}

export interface Caught {
  type: "caught";
  seat: number;
  word: Card;
  carrier: number;
}

export interface Called {
  type: "called";
  caller: number | null;
  accused: number | null;
  word: Card | null;
  quote: Quote | null;
}

export interface Admitted {
  type: "admitted";
  seat: number;
}

export interface Disputed {
  type: "disputed";
  seat: number;
  unanswered: boolean;
}

export interface Voted {
  type: "voted";
  accused: number;
  ayes: number;
  noes: number;
  missing: number;
}

export interface StoodBy {
  type: "stood_by";
  seat: number;
}

export interface Withdrew {
  type: "withdrew";
  seat: number;
}

export interface Cleared {
  type: "cleared";
  seat: number | null;
  lapsed: boolean;
}

export interface Won {
  type: "won";
  seat: number;
}

export type Event =
  | TurnBegan
  | Drew
  | DrawBlocked
  | Reshuffled
  | Passed
  | MissedTurn
  | Played
  | Gained
  | Lost
  | Spared
  | LivesSet
  | Swapped
  | SwapCancelled
  | Spoke
  | Asked
  | Unanswered
  | Forgave
  | KeptSilent
  | Caught
  | Called
  | Admitted
  | Disputed
  | Voted
  | StoodBy
  | Withdrew
  | Cleared
  | Won;

export interface Draw {
  type: "draw";
  deck: Deck;
}

export interface Play {
  type: "play";
  card: Card;
  at?: number[];
  lightning?: boolean;
  gift?: boolean;
  word?: string;
  sketch?: number[][];
  insist?: boolean;
}

export interface Pass {
  type: "pass";
}

/** Let an answer window close. */
export interface Wave {
  type: "wave";
  dither?: boolean;
}

export interface Say {
  type: "say";
  text: string;
}

export interface Ask {
  type: "ask";
  to: number;
  text?: string;
}

/** I have answered aloud. */
export interface Reply {
  type: "reply";
}

/** Let an unanswered question go, instead of calling it. */
export interface Forgive {
  type: "forgive";
  question: number;
}

export interface Accuse {
  type: "accuse";
  speaker: number;
  word?: number | null;
}

export interface Plead {
  type: "plead";
  call: number;
  guilty: boolean;
}

export interface Vote {
  type: "vote";
  call: number;
  guilty: boolean | null;
}

/** Tell the listening referee who spoke. */
export interface Blame {
  type: "blame";
  call: number;
  speaker: number | null;
}

/** At a table with two languages, the one in which bots should speak to you. */
export interface Prefer {
  type: "prefer";
  language: "en" | "es";
}

/** With real cards. It names the total, so that two people who tap in one change agree. */
export interface SetLives {
  type: "set_lives";
  seat: number;
  lives: number;
}

export type Move =
  | Draw
  | Play
  | Pass
  | Wave
  | Say
  | Ask
  | Reply
  | Forgive
  | Accuse
  | Plead
  | Vote
  | Blame
  | Prefer
  | SetLives;
