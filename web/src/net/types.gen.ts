// Written by tools/typescript.py from the Python schemas. Do not edit.

export interface Welcome {
  type: "welcome";
  token: string;
  build: string;
  games: GameInfo[];
}

export interface GameInfo {
  id: string;
  least: number;
  most: number;
  bots: string[];
  deck_kind: "characters" | "words" | null;
}

export interface Room {
  type: "room";
  code: string;
  you: number | null;
  host: number | null;
  absent_host: number | null;
  guests: GuestView[];
  watching: number;
  lineup: number[];
  lineups: number[][];
  settings: Settings;
  preview: unknown;
  playing: Playing | null;
  tables: Playing[];
  stage: string | null;
  starts_in: number | null;
  names: string[];
  audience: string | null;
  results: Result[];
  altar: boolean;
  claims: ClaimView[];
  removed: Removed[];
  keep_days: number | null;
  family: number;
}

export interface GuestView {
  id: number;
  name: string;
  skull: number;
  bot: boolean;
  plays: boolean;
  online: boolean;
  assisted: boolean;
}

export interface Settings {
  game: string;
  options: unknown;
  language: "en" | "es";
  timers: number;
  clean: boolean;
  locked: boolean;
  deck: DeckView | null;
  split: boolean;
  bilingual: boolean;
  learners: boolean;
  open_house: boolean;
  hide_code: boolean;
}

export interface DeckView {
  id: string;
  name: string;
  size: number;
  mixed: boolean;
  lacking: number;
}

export interface Playing {
  match: string;
  game: string;
  language: "en" | "es";
  seats: Sitter[];
  paused: boolean;
  number: number;
  over: boolean;
  bilingual: boolean;
  learners: boolean;
  on_offer: number[];
  unreadable: boolean;
}

/** Who has a seat in a match. */
export interface Sitter {
  guest: number;
  name: string;
  skull: number;
  bot: boolean;
  stand_in: boolean;
}

export interface Result {
  match: string;
  game: string;
  seats: Sitter[];
  outcome: Outcome;
  replay: boolean;
  sat_out: Sitter[];
}

export interface Outcome {
  winners: number[];
  marigolds: number[];
  stats: { [key: string]: number };
  awards: Award[];
}

/** A small honour for something that really happened, for the evening's altar. */
export interface Award {
  code: string;
  seats: number[];
  detail: string;
}

/** A screen asks for a guest's place, or under a new name to join, or only to watch. */
export interface ClaimView {
  number: number;
  guest: number | null;
  name: string | null;
  asks: "guest" | "host" | "table";
}

export interface Removed {
  guest: number;
  name: string;
  skull: number;
}

/** In place of `room`, for a screen that is not let in. */
export interface Outside {
  type: "outside";
  reason: "locked" | "removed";
  knock: number | null;
}

export interface Table {
  type: "table";
  match: string;
  step: number;
  seat: number | null;
  view: unknown;
  events: unknown[];
  waits: WaitView[];
  talk: Talk;
  outcome: Outcome | null;
  earlier: unknown[] | null;
}

export interface WaitView {
  id: string;
  seats: number[];
  pace: Pace;
  left: number | null;
  seconds: number | null;
}

export type Pace =
  | "glance"
  | "beat"
  | "window"
  | "reply"
  | "choice"
  | "think"
  | "tell"
  | "linger"
  | "story"
  | "show";

export type Talk = "free" | "silent" | "refereed";

/** Any of the room's tables, as a spectator sees it. */
export interface Overview {
  type: "overview";
  table: Table;
  quiet: number;
}

/** Something that a seat shows the table without making a move. */
export interface Signal {
  type: "signal";
  seat: number;
  signal: unknown;
}

export interface Said {
  type: "said";
  number: number;
  guest: number;
  name: string;
  text: string;
}

/** Take all but these lines of chat off the screen. */
export interface Unsaid {
  type: "unsaid";
  kept: number[];
}

export interface Reacted {
  type: "reacted";
  guest: number | null;
  reaction: "cheer" | "gasp" | "groan" | "laugh" | "love";
}

export interface Nudged {
  type: "nudged";
}

export interface Ok {
  type: "ok";
  id: string;
  answer: unknown;
}

/** What makes the next `room` or `table` out of the last one. */
export interface Changes {
  type: "changes";
  to: string;
  after: number;
  changes: unknown[];
}

export interface Error {
  type: "error";
  id: string | null;
  code: string;
  details: { [key: string]: string | number | boolean };
}

export interface Pong {
  type: "pong";
}

export type Update =
  | Welcome
  | Room
  | Outside
  | Table
  | Overview
  | Signal
  | Said
  | Unsaid
  | Reacted
  | Nudged
  | Ok
  | Changes
  | Error
  | Pong;

export interface Replay {
  format: "ofrenda-replay";
  version: number;
  game: string;
  language: "en" | "es";
  seats: Sitter[];
  outcome: Outcome;
  frames: Frame[];
}

export interface Frame {
  events: unknown[];
  changes: ([(string | number)[], unknown])[];
}

export type RoomCode =
  | "bad_message"
  | "message_too_big"
  | "too_fast"
  | "wrong_version"
  | "no_such_room"
  | "no_token"
  | "password_needed"
  | "wrong_password"
  | "too_many_tries"
  | "server_full"
  | "wrong_origin"
  | "at_home_only"
  | "storage_failed"
  | "server_fault"
  | "only_watching"
  | "open_house"
  | "no_name"
  | "name_too_long"
  | "name_taken"
  | "rude_text"
  | "room_locked"
  | "code_too_short"
  | "removed"
  | "turned_away"
  | "room_full"
  | "not_joined"
  | "already_joined"
  | "no_such_guest"
  | "no_such_claim"
  | "guest_is_here"
  | "guest_is_away"
  | "host_only"
  | "no_such_game"
  | "no_such_deck"
  | "bad_options"
  | "game_in_progress"
  | "too_many_games"
  | "no_game"
  | "unreadable_game"
  | "not_seated"
  | "seat_taken"
  | "paused"
  | "no_text"
  | "text_too_long"
  | "silence"
  | "chat_closed";

export type MatchCode = "seat_count" | "too_few_cards" | "game_over" | "too_late";

/** The first message. Without a token, the server gives one. */
export interface Hello {
  type: "hello";
  version: number;
  room: string;
  token?: string | null;
  changes?: boolean;
}

export interface Ping {
  type: "ping";
}

export interface Join {
  type: "join";
  id: string;
  name: string;
}

/** Ask for a guest's place, from another browser. */
export interface Claim {
  type: "claim";
  id: string;
  guest: number;
}

export interface React {
  type: "react";
  id: string;
  reaction: "cheer" | "gasp" | "groan" | "laugh" | "love";
}

/** This screen has the rules open, or has closed them. Its seat's clocks wait meanwhile. */
export interface Reading {
  type: "reading";
  id: string;
  reading: boolean;
}

export interface Chat {
  type: "chat";
  id: string;
  text: string;
}

export interface Rename {
  type: "rename";
  id: string;
  guest: number;
  name: string;
}

export interface ChangeSkull {
  type: "change_skull";
  id: string;
  guest: number;
}

/** Play the next game, or only watch it. */
export interface Sit {
  type: "sit";
  id: string;
  guest: number;
  plays: boolean;
}

export interface Remove {
  type: "remove";
  id: string;
  guest: number;
}

/** Let a bot play a guest's seat until they take it back. */
export interface StandIn {
  type: "stand_in";
  id: string;
  guest: number;
}

/** Take back one's own seat, or take over a bot's. */
export interface TakeSeat {
  type: "take_seat";
  id: string;
  seat: number;
  match?: string | null;
}

export interface Play {
  type: "play";
  id: string;
  match: string;
  move: unknown;
  wait?: string | null;
}

/** A question that changes nothing. The answer comes in the `ok`. */
export interface Ask {
  type: "ask";
  id: string;
  match: string;
  question: unknown;
}

/** Whatever is left out stays as it is. */
export interface Configure {
  type: "configure";
  id: string;
  game?: string | null;
  options?: { [key: string]: unknown } | null;
  language?: "en" | "es" | null;
  timers?: 0 | 1 | 2 | 3 | null;
  clean?: boolean | null;
  locked?: boolean | null;
  split?: boolean | null;
  bilingual?: boolean | null;
  learners?: boolean | null;
  open_house?: boolean | null;
  hide_code?: boolean | null;
}

/** Play with one of the decks saved under the sender's token, or with None the game's own. */
export interface UseDeck {
  type: "use_deck";
  id: string;
  kind: "characters" | "words";
  deck: string | null;
  mixed?: boolean;
}

/** These guests sit first, in this order. */
export interface Order {
  type: "order";
  id: string;
  guests: number[];
}

export interface AddBot {
  type: "add_bot";
  id: string;
  kind?: string | null;
}

export interface MakeHost {
  type: "make_host";
  id: string;
  guest: number;
}

export interface Admit {
  type: "admit";
  id: string;
  claim: number;
  allow: boolean;
}

export interface Nudge {
  type: "nudge";
  id: string;
  guest: number;
}

export interface Start {
  type: "start";
  id: string;
}

export interface Pause {
  type: "pause";
  id: string;
  paused: boolean;
  match?: string | null;
}

/** End a wait, with no penalty for its seats. This also moves a show along. */
export interface Skip {
  type: "skip";
  id: string;
  match: string;
  wait: string;
}

/** Clear the table, whether or not its game is over. */
export interface End {
  type: "end";
  id: string;
  match: string;
}

export interface ShowAltar {
  type: "show_altar";
  id: string;
  shown: boolean;
}

/** Ask to be let into a locked room: under a name to join it, or with none to watch. */
export interface Knock {
  type: "knock";
  id: string;
  name?: string | null;
}

/** Become the host, with the secret that the server's terminal showed. */
export interface Reclaim {
  type: "reclaim";
  id: string;
  secret: string;
}

/** Let a removed guest come back. */
export interface Forgive {
  type: "forgive";
  id: string;
  guest: number;
}

/** What a word means. The answer is `glosses`: a few, best first, or none. */
export interface Gloss {
  type: "gloss";
  id: string;
  word: string;
  into: "en" | "es";
}

/** Show this screen another table, whenever it has no game of its own to play. */
export interface Watch {
  type: "watch";
  id: string;
  match: string | null;
}

/** Send this screen an `overview` of every table's steps, or stop. */
export interface Oversee {
  type: "oversee";
  id: string;
  on: boolean;
}

/** A helping hand: no clock runs on this guest, and games offer them words to pick from. */
export interface Assist {
  type: "assist";
  id: string;
  guest: number;
  assisted: boolean;
}

/** The sender shares a device, so the rules' short windows wait for them. */
export interface ShareDevice {
  type: "share_device";
  id: string;
  sharing: boolean;
}

export interface ShuffleTables {
  type: "shuffle_tables";
  id: string;
}

/** To another of the `lineups`, counted from 0. */
export interface MoveGuest {
  type: "move_guest";
  id: string;
  guest: number;
  table: number;
}

/** Make a new code that only watches, or with `on` false none. The one before stops working. */
export interface InviteAudience {
  type: "invite_audience";
  id: string;
  on?: boolean;
}

/** In a locked room: every screen that is no guest's must knock again. */
export interface DismissWatchers {
  type: "dismiss_watchers";
  id: string;
}

export interface DeleteReplay {
  type: "delete_replay";
  id: string;
  match: string;
}

/** With its results and replays, for good. */
export interface DeleteRoom {
  type: "delete_room";
  id: string;
}

/** Add someone to the altar. The answer is their `id`. */
export interface Remember {
  type: "remember";
  id: string;
  name: string;
  story?: string | null;
  hint?: string | null;
  traits?: string[] | null;
  years?: string | null;
  plays?: boolean | null;
}

export interface AddMemory {
  type: "add_memory";
  id: string;
  person: string;
  story: string;
}

/** Whatever is left out stays as it is. A memory has only a story. */
export interface EditEntry {
  type: "edit_entry";
  id: string;
  entry: string;
  name?: string | null;
  story?: string | null;
  hint?: string | null;
  traits?: string[] | null;
  years?: string | null;
  plays?: boolean | null;
  drop_picture?: boolean;
}

export interface RemoveEntry {
  type: "remove_entry";
  id: string;
  entry: string;
}

/** Put back what was removed, or else take back the last edit. */
export interface UndoEntry {
  type: "undo_entry";
  id: string;
  entry: string;
  revision: number;
}

export interface ApproveEntry {
  type: "approve_entry";
  id: string;
  entry: string;
  revision: number;
}

/** For good. It may also name a chain. */
export interface EraseEntry {
  type: "erase_entry";
  id: string;
  entry: string;
}

export interface ArrangeAltar {
  type: "arrange_altar";
  id: string;
  name?: string | null;
  approving?: boolean | null;
}

/** With its pictures, its decks and its rooms, for good. */
export interface DeleteFamily {
  type: "delete_family";
  id: string;
}

export type Message =
  | Hello
  | Ping
  | Join
  | Claim
  | React
  | Reading
  | Chat
  | Rename
  | ChangeSkull
  | Sit
  | Remove
  | StandIn
  | TakeSeat
  | Play
  | Ask
  | Configure
  | UseDeck
  | Order
  | AddBot
  | MakeHost
  | Admit
  | Nudge
  | Start
  | Pause
  | Skip
  | End
  | ShowAltar
  | Knock
  | Reclaim
  | Forgive
  | Gloss
  | Watch
  | Oversee
  | Assist
  | ShareDevice
  | ShuffleTables
  | MoveGuest
  | InviteAudience
  | DismissWatchers
  | DeleteReplay
  | DeleteRoom
  | Remember
  | AddMemory
  | EditEntry
  | RemoveEntry
  | UndoEntry
  | ApproveEntry
  | EraseEntry
  | ArrangeAltar
  | DeleteFamily;
