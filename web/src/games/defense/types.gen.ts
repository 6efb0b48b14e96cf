// Written by tools/typescript.py from the Python schemas. Do not edit.

export interface Options {
  preset: Preset;
  theme: Theme;
  map: number | null;
  heroes: number | null;
  tough: boolean;
  cards: number | null;
  set_size: number | null;
  eights: boolean | null;
  nines: boolean | null;
  tens: boolean | null;
  rain: boolean | null;
  tuning: Tuning | null;
  together: boolean;
  board: Board;
  sets: Miniatures[];
  hero_names: string[];
}

export type Preset = "quiet" | "vigil" | "horde" | "storm" | "book";

export type Theme = "muertos" | "graveyard" | "shelter" | "ship";

export interface Tuning {
  combat: Combat;
  presets: { [key in Preset]?: Pressure };
  layouts: [Layout, Layout, Layout, Layout];
}

export interface Combat {
  hero_walk: number;
  hero_run: number;
  monster_walk: number;
  monster_run: number;
  adjacent: number;
  shots: number;
  ranges: [number, number][];
  rain_beyond: number;
  bite: number;
  wounds: number;
  wounds_on_rising: number;
  lightning_cards: number;
  tough_hits: number;
  big_every: number;
  big_worth: number;
  big_dice: number;
}

/** What a preset sets. The lists are for three, four, five and six heroes. */
export interface Pressure {
  cards: [number, number, number, number];
  set_size: [number, number, number, number];
  high_ranks: (8 | 9 | 10)[];
  rain: boolean;
}

export interface Layout {
  heroes: [number, number][];
  piles: [number, number][];
  pile_size: number;
}

export type Board = "screen" | "table";

/** A set as it is in the box. Whatever is left out is as the preset has it. */
export interface Miniatures {
  name: string;
  small: number | null;
  big: number | null;
}

export interface View {
  seat: number | null;
  night: Night;
  combat: Combat;
  village: Village;
  stage: Stage;
  round: number;
  drawn: Card[];
  cards_to_come: number;
  deck: number[][];
  jokers: number;
  reserves: number[];
  monsters: Monster[];
  heroes: Hero[];
  piles: Pile[];
  pile_size: number;
  offers: Offer[];
  result: Result | null;
  thieves: Thief[];
  claims: Claim[];
  pleas: Plea[];
  ledger: Ledger | null;
}

/** A preset and the host's changes to it, worked out for one table. */
export interface Night {
  theme: Theme;
  heroes: number;
  cards: number;
  set_size: number;
  high_ranks: number[];
  rain: boolean;
  hits: number;
  together: boolean;
}

export interface Village {
  seed: number;
  pieces: Piece[];
  lots: Lot[];
  lanes: [number, number][][];
}

export type Piece = [kind: Terrain, box: [number, number, number, number]];

export type Terrain = "church" | "house" | "tomb" | "wall" | "grave" | "maize" | "tree";

/** The ground that a district stands on. It is only scenery. */
export type Lot = [district: District, box: [number, number, number, number]];

export type District = "barrio" | "cemetery" | "milpa" | "orchard";

export type Stage = "monsters" | "heroes" | "over";

export type Card = [suit: Suit | null, rank: number];

/** Each has a corner, clockwise from the north-west. */
export type Suit = 0 | 1 | 2 | 3;

/** Travels as four numbers, since there may be hundreds. */
export type Monster = [id: number, x: number, y: number, life: number];

export interface Hero {
  seat: number;
  at: [number, number];
  start: [number, number];
  doing: Doing;
  wounds: number;
  shots: number;
  kills: number;
  errand: Errand | null;
  aim: number | null;
}

export type Doing = "ready" | "walked" | "ran" | "firing" | "done" | "down";

/** Where a hero heads round after round, and then keeps watch, with no word from its player. */
export interface Errand {
  to: [number, number];
  monster: number | null;
}

export interface Pile {
  hero: number;
  at: [number, number];
  offerings: number;
}

/** One of the seat's heroes that has yet to end its turn. */
export interface Offer {
  hero: number;
  can_move: boolean;
  can_take_back: boolean;
  targets: Target[];
  aim: number | null;
  can_watch: boolean;
}

export type Target = [monster: number, need: number];

export interface Result {
  winners: number[];
  grade: number;
  review: Review | null;
}

/** What went wrong, and what to try next time. */
export interface Review {
  thefts: Theft[];
  felled: number[];
  unmet: Suit | null;
  lesson: Lesson;
}

export interface Theft {
  suit: Suit;
  at: [number, number];
  pile: number;
  round: number;
}

export type Lesson =
  | "go_out"
  | "stick_together"
  | "cover_the_corner"
  | "get_closer"
  | "thieves_first"
  | "try_harder_night";

/** A monster within one run of an offering, as the crow flies. */
export type Thief = [monster: number, pile: number];

/** A kill that a person is lining up. */
export type Claim = [hero: number, monster: number];

/** A call for help that still stands. */
export interface Plea {
  hero: number;
  round: number;
  replied: number[];
  coming: number[];
}

export interface Ledger {
  packs: Pack[];
  names: string[];
  bands: Band[];
  entries: Entry[];
  written: number;
  turns: number;
  card: Turned | null;
  roll: Rolled | null;
  rolls: number;
  champions: number[];
}

export interface Pack {
  name: string;
  waiting: Count;
  out: Count;
}

export interface Count {
  small: number;
  big: number;
}

/** Within this length, a shot needs this roll. */
export interface Band {
  within: number;
  need: number;
}

export interface Entry {
  number: number;
  what: Turned | Felled | Robbed;
}

export interface Turned {
  type: "turned";
  card: Card;
  round: number;
  moving: Count;
  came: Count;
  reshuffled: boolean;
}

export interface Felled {
  type: "felled";
  hero: number;
  suit: Suit;
  big: boolean;
}

export interface Robbed {
  type: "robbed";
  hero: number;
  suit: Suit;
  big: boolean;
}

export interface Rolled {
  type: "rolled";
  dice: number[];
  need: number;
  attack: boolean;
}

export interface Reshuffled {
  type: "reshuffled";
}

export interface CardDrawn {
  type: "card_drawn";
  card: Card;
  round: number;
}

export interface Lightning {
  type: "lightning";
  cards: number;
}

export interface Marched {
  type: "marched";
  suit: Suit;
  paths: [number, [number, number][]][];
}

export interface Attacked {
  type: "attacked";
  monster: number;
  hero: number;
  dice: number[];
  wounds: number;
}

export interface Fell {
  type: "fell";
  hero: number;
  at: [number, number];
}

export interface Stole {
  type: "stole";
  monster: number;
  at: [number, number];
  pile: number;
  hero: number;
  left: number | null;
}

export interface CameOut {
  type: "came_out";
  suit: Suit;
  monsters: Monster[];
}

export interface GotUp {
  type: "got_up";
  hero: number;
  at: [number, number];
}

export interface HeroesCalled {
  type: "heroes_called";
  round: number;
}

export interface Went {
  type: "went";
  hero: number;
  path: [number, number][];
  ran: boolean;
  reason: Reason | null;
}

export interface Reason {
  why: Why;
  suit?: Suit | null;
  friend?: number | null;
}

export type Why =
  | "meet"
  | "guard"
  | "help"
  | "close_in"
  | "lure"
  | "back_off"
  | "onward"
  | "stop_thief"
  | "best_shot"
  | "yield"
  | "watch"
  | "rest";

/** A turn was ended for a reason that is worth telling. */
export interface Stayed {
  type: "stayed";
  hero: number;
  reason: Reason;
}

export interface Called {
  type: "called";
  hero: number;
}

export interface Replied {
  type: "replied";
  hero: number;
  caller: number;
  response: Response;
}

export type Response = "coming" | "too_far" | "busy" | "down" | "covered";

export interface TookBack {
  type: "took_back";
  hero: number;
}

export interface Shot {
  type: "shot";
  hero: number;
  monster: number;
  at: [number, number];
  need: number;
  roll: number;
}

export interface Killed {
  type: "killed";
  hero: number;
  monster: number;
  at: [number, number];
  rescued: number | null;
}

/** A big ghoul became a small one. */
export interface Shrank {
  type: "shrank";
  monster: number;
}

/** These heroes did not end their own turns. */
export interface CutShort {
  type: "cut_short";
  heroes: number[];
  by_clock: boolean;
}

export interface Dawned {
  type: "dawned";
  offerings: number;
}

export interface Undone {
  type: "undone";
  what: Turned | Felled | Robbed;
}

export type Event =
  | Reshuffled
  | CardDrawn
  | Lightning
  | Marched
  | Attacked
  | Fell
  | Stole
  | CameOut
  | GotUp
  | HeroesCalled
  | Went
  | Stayed
  | Called
  | Replied
  | TookBack
  | Shot
  | Killed
  | Shrank
  | CutShort
  | Dawned
  | Turned
  | Felled
  | Robbed
  | Undone
  | Rolled;

export type Code =
  | "not_now"
  | "not_your_hero"
  | "hero_down"
  | "turn_ended"
  | "die_rolled"
  | "not_moved"
  | "off_the_board"
  | "ran"
  | "no_shots"
  | "already_fallen"
  | "out_of_range"
  | "out_of_sight"
  | "already_called"
  | "nobody_called"
  | "no_such_hero"
  | "needs_a_person"
  | "other_board"
  | "none_out"
  | "pile_empty"
  | "cannot_undo";

/** What it costs to get to each point of a square grid, to be drawn as contours. */
export interface Reach {
  type: "reach";
  hero: number;
  corner: [number, number];
  pitch: number;
  costs: number[][];
}

export interface Plan {
  type: "plan";
  hero: number;
  path: [number, number][];
  cost: number;
  ran: boolean;
  targets: Target[];
  biters: number[];
}

export interface Danger {
  type: "danger";
  hero: number;
  biters: number[];
  thieves: number[];
}

export interface Suggestion {
  type: "suggestion";
  hero: number;
  move: Go | Shoot | EndTurn;
  reason: Reason;
  plan: Plan | null;
}

/** Head for a point by the fastest way, and stop at the nearest spot that the rules allow. */
export interface Go {
  type: "go";
  hero: number;
  to: [number, number];
  walk: boolean;
  reason: Reason | null;
  finish: boolean;
}

export interface Shoot {
  type: "shoot";
  hero: number;
  monster: number;
}

export interface EndTurn {
  type: "end_turn";
  hero: number | null;
  watch: boolean;
  reason: Reason | null;
}

export interface Intent {
  type: "intent";
  hero: number;
  path: [number, number][];
  ran: boolean;
}

export interface Pinged {
  type: "pinged";
  seat: number;
  at: [number, number];
  help: boolean;
}

export type Answer = Reach | Plan | Danger | Suggestion | Intent | Pinged;

/** The table as it will be laid, for the lobby. */
export interface Preview {
  night: Night;
  village: Village | null;
  piles: Pile[];
  packs: Pack[];
}

/** As `Go`, and on in later rounds until there is something to decide. */
export interface Send {
  type: "send";
  hero: number;
  to: [number, number];
}

/** As `Send`, but after a monster: walk if that gives a fair shot, and otherwise run. */
export interface Meet {
  type: "meet";
  hero: number;
  monster: number;
}

/** Call off an errand, so that the hero is asked again next round. */
export interface Halt {
  type: "halt";
  hero: number;
}

export interface TakeBack {
  type: "take_back";
  hero: number;
}

/** Pick out a monster, which bots then leave alone. */
export interface Aim {
  type: "aim";
  hero: number;
  monster: number;
}

/** For help. */
export interface Call {
  type: "call";
  hero: number;
}

export interface Reply {
  type: "reply";
  hero: number;
  caller: number;
  response: Response;
}

/** This and the moves below are for a real table, where any seat may make them. */
export interface Draw {
  type: "draw";
}

export interface Kill {
  type: "kill";
  hero: number;
  suit: Suit;
  big?: boolean;
}

export interface Rob {
  type: "rob";
  hero: number;
  suit: Suit;
  big?: boolean;
}

export interface Undo {
  type: "undo";
  entry: number;
}

export interface Roll {
  type: "roll";
  within?: number | null;
  big?: boolean;
}

export interface Finish {
  type: "finish";
}

export type Move =
  | Go
  | Send
  | Meet
  | Halt
  | TakeBack
  | Aim
  | Shoot
  | EndTurn
  | Call
  | Reply
  | Draw
  | Kill
  | Rob
  | Undo
  | Roll
  | Finish;

/** Where can this hero go? */
export interface Survey {
  type: "survey";
  hero: number;
}

/** What would come of this `Go`? The table sees the path too. */
export interface Consider {
  type: "consider";
  hero: number;
  to: [number, number];
  walk?: boolean;
}

/** Who threatens this hero where it stands, and who threatens the piles? */
export interface Scout {
  type: "scout";
  hero: number;
}

/** What would the skilled bot do next with this hero, and why? */
export interface Suggest {
  type: "suggest";
  hero: number;
}

export interface Ping {
  type: "ping";
  at: [number, number];
  help?: boolean;
}

export type Question = Survey | Consider | Scout | Suggest | Ping;
