import { list, plural } from "../../i18n";
import type { Details, Refusals } from "../contract";
import type { Code, Kind } from "./types.gen";

const lives = (count: number) => plural(count, "a life", "# lives");

/** The question for each target that a card takes. */
const aimAt: Partial<Record<Kind, string[]>> = {
  gift_life: ["Who gets a life?"],
  transfer_life: ["Who loses a life?", "And who gets it?"],
  steal_life: ["Steal from whom?"],
  eliminate_life: ["Who loses a life?"],
  eye_for_an_eye: ["Who goes down with you?"],
  body_swap: ["Whose body do you want?"],
  word: ["Who will carry it?"],
  blank: ["Who will carry it?"],
  tribe_chief: ["Who must talk like that?"],
  word_remember: ["Discard what?"],
  remember: ["Discard what?"],
  word_mirror: ["On which word?"],
  mirror: ["On which word?"],
  memories: ["On which word?"],
  revenge: ["Whose hand goes?"],
  mazazo: ["Who may not draw?"],
  necrographic_error: ["Swap which word?", "For which other?"],
};

const deeds = {
  said: (word: string) => `said ${word}`,
  conjugated: "conjugated a verb",
  silent: "gave no proper answer",
};

export const en = {
  talk: "How you talk",
  modes: {
    table: { name: "Aloud", help: "In a room or on a call. You catch each other’s slips." },
    typed: { name: "Typed", help: "In the game’s chat. The referee catches every slip." },
    listen: { name: "Listening", help: "Aloud, and the referee hears you through your phones." },
  },
  noJury: "Bots cannot hear or vote. Between two people, whoever makes a call has the last word.",
  expansion: "Expansion",
  expansionHelp: "Seven wilder cards, such as Lightning and the Tribe chief.",
  cardsIn: (some: number, all: number) => `Playing with ${some} of its ${all} cards`,
  cards: "Cards",
  boxes: {
    screen: { name: "On screen", help: "Each phone holds a hand." },
    table: {
      name: "Real box",
      help: "Play your own cards, and tap in words and lives. The phones catch the slips.",
    },
  },
  botsHoldNoCards: "Bots cannot hold real cards. This takes three people or more.",
  manner: "Bots",
  manners: {
    gentle: { name: "Gentle", help: "They set few traps, fall for yours, and seldom pick on you." },
    sly: { name: "Sly", help: "They fish for slips again and again, and mind their own tongues." },
  },
  loved: "What they loved",
  lovedHelp: "Some of the forbidden words are things that those on your altar loved.",
  lovedBy: (name: string) => `${name} loved this.`,
  chatter: "Chatty bots",
  chatterHelp: "They make small talk and set traps. Otherwise they only answer.",

  you: "You",
  me: "Me",
  quote: (word: string) => `“${word}”`,
  track: (count: number, safe: boolean) => `${count} of 10 lives${safe ? ", six safe" : ""}`,
  holds: (decks: string[]) => (decks.length ? `Holds: ${list(decks)}` : "Holds no cards"),
  carriedBy: (name: string) => `Carried by ${name}:`,
  carriesNothing: "No words yet.",
  marked: "Their next draw is cancelled",
  stages: { draw: "Drawing", play: "Playing", done: "Played", over: "" },
  opening: "Ten lives bring you back. Mind what you say.",
  feed: "Talk and cards played",

  newer: "Latest",
  wordsInPlay: "Words in play",
  noWordsYet: "No forbidden words yet. Talk while you can!",
  avoid: "Don’t say",
  listenFor: "Listen for",
  verbs: "conjugated verbs",
  catchSomeone: "Catch someone:",
  whoSaid: (word: string) => `Who said ${word}?`,
  whoConjugated: "Who conjugated a verb?",
  gotcha: (name: string) => `${name} slipped!`,

  yourHand: "Your hand",
  emptyHand: "You have no cards.",
  playable: "(can be played now)",
  turnOf: (name: string) => `${name}’s turn.`,
  mayInterrupt: "You can interrupt!",
  draw: "Draw a card",
  enough: "That’s enough",
  playOne: "Play a card",
  pass: "Pass",
  reallyPass: "Yes, pass",
  keepHand: "No",
  passMeans: "Discard your hand and draw three?",
  mustPass: "Nothing to play. Pass for a new hand.",
  playIt: "Play it",
  backToHand: "Back to my hand",
  spendsLightning: "This spends your Lightning.",
  aimAt,
  onlyThe: (card: string) => `Only ${card}, from`,
  notThem: {
    cannot_lose: "They cannot lose a life: they have none, or exactly the six safe ones.",
    no_free_slot: "They already carry three words.",
    marked: "A Mazazo is already waiting for them.",
  },
  notThatPair: "Pick another player’s word. A Tribe chief swaps only with another.",
  yourWord: "Your word or phrase",
  inventFirst: "Write your word first.",
  sketchHere: "Draw it, if you like",
  undo: "Undo the last stroke",
  noInk: "Out of ink. Undo a stroke to draw more.",

  layWord: "Lay a word",
  copyWord: "Write the word from the card that was laid.",
  theWord: "The word",
  otherCard: "Other card",
  whichCard: "Which card?",
  onlyLives: "For a card that changes lives, tap the player instead.",
  whoSwap: ["Who changes places?", "With whom?"],
  yourLives: "Your lives",
  theirLives: "Lives",
  oneLess: "One life less",
  oneMore: "One more life",
  declareWinner: (name: string) => `Tenth life: ${name} wins`,

  lostLife: (count: number): string => (count ? "You lost a life!" : "Life restored"),
  swapping: (name: string, other: string) => `${name} is taking ${other}’s body!`,
  swapComing: "A Body swap is under way…",
  mayAnswer: (name: string) => `${name} may answer…`,
  wave: "Carry on",

  say: "Say something",
  sayHere: "Say something…",
  sayIt: "Say it",
  pickFirst: "Tap one of the three first.",
  answerHere: "Answer in words…",
  ask: "Ask",
  askWhom: "Ask whom?",
  silenceRule: "They must answer in words, or risk a life. One question each turn.",
  questionFor: (name: string) => `Your question for ${name}`,
  askAloud: "Ask aloud, on the clock",
  asks: (name: string, other: string) => `${name} asks ${other}`,
  asksYou: (name: string) => `${name} asks you`,
  answerAloud: "Answer aloud, in words.",
  answered: "I’ve answered",
  unanswered: (name: string, asker: string) => `${name} has not answered ${asker}.`,
  stillAsksYou: (name: string) => `${name} is still waiting for your answer`,
  forgive: "Let it go",
  callSilence: "That’s no answer!",

  deeds,
  yourDeeds: deeds,
  accuses: (by: string | null, name: string, deed: string) =>
    `${by ?? "The referee"} says ${name} ${deed}.`,
  accusesYou: (by: string | null, deed: string) => `${by ?? "The referee"} says you ${deed}!`,
  motion: (name: string, deed: string) => `Vote: is it true that ${name} ${deed}?`,
  votes: (ayes: number, noes: number) => `${ayes} guilty, ${noes} innocent`,
  yourLastWord: (name: string, deed: string) =>
    `Nobody else can vote. Are you sure that ${name} ${deed}?`,
  lastWord: (name: string) => `Nobody can vote, so ${name} has the last word.`,
  othersVote: "The others are voting.",
  youAnswered: (answer: string) => `You answered: ${answer}`,
  clockWaits: (name: string) => `The clock waits for ${name}.`,
  verdicts: {
    plea: ["I admit it", "I deny it"],
    vote: ["Guilty", "Innocent"],
    lastWord: ["I stand by it", "I withdraw it"],
  },
  nobody: "None of them",

  standing: (most: number, leader?: string) =>
    leader ? `${leader} leads with ${lives(most)}` : `Level at ${lives(most)}`,
  risen: (name: string) => `${name} comes back to life!`,
  tenthLife: (story: string) => `The tenth life: ${story}`,
  nearest: (speaker: string) => `Several reached ten. The nearest to ${speaker}’s left wins.`,

  waits: {
    turn: (drawing: boolean) => ({
      yours: "Your turn",
      about: drawing ? "Drawing cards" : "Playing a card",
      ifSkipped: "The turn counts as a pass: that hand is traded for three new cards.",
    }),
    loss: {
      yours: "Any answer?",
      about: "After a lost life",
      ifSkipped: "Play goes on, and the life stays lost.",
    },
    swap: {
      yours: "Any answer?",
      about: "Before a Body swap",
      ifSkipped: "The swap takes place.",
    },
    question: (asker: string) => ({
      yours: "Answer",
      about: `${asker}’s question`,
      ifSkipped: "No life is lost, but the silence can still be called.",
    }),
    blame: { yours: "Who said it?", about: "A word was heard", ifSkipped: "Nobody is blamed." },
    plea: (accused: string) => ({
      yours: "Accused!",
      about: `The call on ${accused}`,
      ifSkipped: "The others vote. With nobody to vote, the call lapses.",
    }),
    vote: (accused: string) => ({
      yours: "Vote",
      about: `The vote on ${accused}`,
      ifSkipped: "Missing votes count as innocent.",
    }),
    lastWord: (accused: string) => ({
      yours: "Decide",
      about: `The call on ${accused}`,
      ifSkipped: "The call lapses.",
    }),
  },

  log: {
    byLightning: (name: string) => `${name}, by Lightning,`,
    played: (name: string, card: string, target?: string) =>
      `${name} plays ${card}${target ? ` on ${target}` : ""}.`,
    laid: (name: string, word: string, carrier: string | null) =>
      carrier ? `${name} gives ${word} to ${carrier}.` : `${name} lays down ${word}.`,
    transferred: (name: string, from: string, to: string) =>
      `${name} moves a life from ${from} to ${to}.`,
    exchanged: (name: string, word: string, other: string) =>
      `${name} swaps ${word} with ${other}.`,
    discarded: (name: string, card: string, word?: string) =>
      `${name} discards ${card}${word ? ` from ${word}` : ""}.`,
    gained: (name: string, count: number) => `${name} gains ${lives(count)}.`,
    someone: "Someone",
    carries: (name: string, word: string) => `${name} now carries ${word}.`,
    livesSet: (by: string, name: string | null, count: number) =>
      name ? `${by} sets ${name}’s lives to ${count}.` : `${by} now has ${lives(count)}.`,
    gifted: (name: string, card: string, target: string) =>
      `No rival can lose a life, so ${name} plays ${card} as a gift to ${target}.`,
    gainedUnstolen: (name: string) => `No rival can lose a life, so ${name} simply gains one.`,
    regained: (name: string) => `${name} takes the life back.`,
    gainedBySlip: (name: string, speaker: string) => `${name} gains a life from ${speaker}’s slip.`,
    lost: (name: string) => `${name} loses a life.`,
    lostBySilence: (name: string) => `${name} loses a life for not answering.`,
    lostByMirror: (name: string) => `The Deadly mirror takes a life from ${name}.`,
    hasNone: (name: string) => `${name} has no life to lose.`,
    isSafe: (name: string) => `${name} loses nothing: those six lives are safe.`,
    timedOut: (name: string) => `Time runs out on ${name}’s turn, which counts as a pass.`,
    skipped: (name: string) => `${name}’s turn is skipped, which counts as a pass.`,
    passed: (name: string) => `${name} passes.`,
    draw_blocked: (name: string) => `The Mazazo stops ${name} from drawing.`,
    reshuffled: (deck: string) => `The ${deck} deck is shuffled anew.`,
    swapped: (name: string, other: string) => `${name} and ${other} have swapped bodies!`,
    swap_cancelled: (name: string, other: string) =>
      `The Body swap is cancelled: ${name} and ${other} stay where they are.`,
    caught: (name: string, deed: string) => `${name} ${deed}!`,
    kept_silent: (name: string) => `${name} gave no proper answer.`,
    silentTooLong: (name: string) => `Time runs out with no answer from ${name}.`,
    forgave: (name: string, other: string) => `${name} lets ${other}’s silence go.`,
    admitted: (name: string) => `${name} admits it.`,
    noPlea: (name: string) => `No word from ${name}, which counts as a denial.`,
    voted: (name: string, ayes: number, noes: number, missing: number) =>
      `The vote on ${name}: ${ayes} guilty, ${noes} innocent${missing ? `, ${missing} missing` : ""}.`,
    stood_by: (name: string) => `With nobody to vote, ${name} stands by the call.`,
    withdrew: (name: string) => `${name} withdraws the call.`,
    lapsed: (name: string) => `The call against ${name} is not confirmed, and lapses.`,
    ownedUp: (name: string) => `${name} owns up.`,
    disputed: (name: string) => `${name} denies it.`,
    cleared: (name: string) => `${name} is cleared.`,
    dropped: "Nobody is blamed.",
  },

  awards: {
    loosest_tongue: (count: number) => ({
      title: "Loosest tongue",
      text: plural(count, "Slipped once.", "Slipped # times."),
    }),
    sharpest_ear: (count: number) => ({
      title: "Sharpest ear",
      text: `Gained ${lives(count)} from other people’s slips.`,
    }),
    grave_robber: (count: number) => ({
      title: "Grave robber",
      text: `Took ${lives(count)} from the others.`,
    }),
    sealed_lips: (_: number) => ({ title: "Sealed lips", text: "Never caught, not once." }),
    runner_up: (count: number) => ({ title: "Next in line", text: `Ended with ${lives(count)}.` }),
    resurrected: (turns: number) => ({ title: "Resurrected", text: `Back in ${turns} turns.` }),
  },

  hints: {
    draw: "Draw until you hold four. Actions move lives, words set traps, and interruptions are for other people’s turns.",
    play: "Tap a glowing card to read it and aim it. Keep everyday words, and give useless ones to your rivals.",
    ledger:
      "Play your real cards. Tap in each word as it is laid, and tap a player to change their lives.",
    window: "This pause comes whether or not you hold an answer, so nobody can tell.",
    catch: "Heard it? Tap the word at the top, then whoever said it.",
    avoid: "Say a word from the top of your screen, and its carrier can catch you for a life.",
    typed:
      "The referee reads the chat. Type a word from the top of your screen, and its carrier gains a life.",
    interrupt: "Tap any card to read it. A glowing one can be played right now, even out of turn.",
  },

  lessons: {
    lives: {
      title: "Race to ten lives",
      text: "You start with one. Once you have six, those six are safe for good.",
    },
    turn: {
      title: "Draw, then play one card",
      text: "Fill your hand to four from any deck. Gain lives, steal them, or lay down a word.",
    },
    words: {
      title: "Mind your tongue",
      text: "When anyone else says a word that you carry, you gain a life. Ask questions to trap them: they must answer.",
    },
    interrupt: {
      title: "Interrupt",
      text: "Pink cards with a star are played on other people’s turns, whenever you like.",
    },
  },
  rules: [
    [
      "Words",
      "Lay a word in front of yourself or a rival. Each player carries three at most, so a useless word is a fine gift. Plurals and tenses count, and one sentence pays once for each word. A word is harmless for a few seconds after it is laid.",
    ],
    [
      "Catching someone aloud",
      "Tap the word, then the speaker. They admit it or deny it, and if they deny it the others vote. A tie clears them. With nobody to vote, whoever called decides. Anyone may call a mirror, a Tribe chief or a bot’s word.",
    ],
    [
      "Nobody stays silent",
      "Once in each turn of play you may ask anyone a question. Silence, gestures, emoji or another language can cost them a life, if you call it and the table agrees. In a typed game with timers on, the clock takes it.",
    ],
    [
      "Answer windows",
      "When you lose a life outside your turn, the cards pause for a few seconds so that you can answer. With the expansion, they also pause before a Body swap.",
    ],
    ["Passing", "Instead of playing, you may discard your hand and draw one card from each deck."],
  ],
  credit: "Los Muertos No Hablan is a game by Luis M. Pino, published by PinBro Games.",

  refusals: {
    not_now: "That moment has passed.",
    real_cards_need_people: "Bots cannot hold real cards.",
    not_your_turn: "This card has to wait for your turn.",
    own_turn: "Interruptions are for other people’s turns.",
    draw_first: "Draw up to four cards first.",
    paused: "Cards are paused while someone may answer.",
    no_loss: "Keep it for the moment when you lose a life outside your turn.",
    no_swap: "Keep it for the moment when someone plays Body swap.",
    not_in_hand: "That card is no longer in your hand.",
    bad_target: "The table changed first. Your card is still yours: pick again.",
    nobody_can_lose: "No rival can lose a life right now.",
    slots_full: "Everyone already carries three words.",
    no_word_fits: "No word in play suits this card.",
    all_marked: "Every rival already has a Mazazo.",
    needs_a_card: "Tap the action or word card that you want to play. Lightning goes with it.",
    deck_empty: "That deck has no cards left.",
    needs_playable: "You need an action or a word to play, so not a fourth interruption.",
    not_one_word: "Write one to four words, in letters only.",
    word_in_play: ({ word }: Details) => `“${word}” is already in play.`,
    unknown_word: ({ word, likely }: Details) =>
      `${likely ? `Did you mean “${likely}”?` : `We don’t know “${word}”.`} To keep it as it is, tap the player again.`,
    rude_word: "This room keeps its language clean.",
    too_long: ({ most }: Details) => `That is too long: ${most} letters at most.`,
    nothing_said: "Write some words first.",
    bad_sketch: "That drawing is too big for the card.",
    say_it_aloud: "In this game, say it aloud.",
    one_question: "You have had your question. You get another next turn.",
    already_asked: "They are already answering a question.",
    one_call: "Your last call is still open.",
    word_immune: "That word is off limits for a moment: it was just laid, paid or called.",
    not_your_call: "That call is not yours to make.",
  } satisfies Refusals<Code>,
};
