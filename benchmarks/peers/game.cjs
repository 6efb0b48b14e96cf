// A small card game for six. Play a card on the trail, score if it follows suit, draw another.
// It never ends. Its view is about the size of the views of Ofrenda's games.

const SUITS = ["marigolds", "candles", "skulls", "bread"];
const SEATS = 6;
const HAND = 7;
const TRAIL = 20;

function deal(shuffle) {
  const deck = shuffle(
    Array.from({ length: 104 }, (_, id) => {
      const [suit, rank] = [SUITS[id % 4], 1 + (id % 13)];
      return { id, suit, rank, name: `The ${rank} of ${suit}`, points: 1 + (rank % 3) };
    }),
  );
  const players = Array.from({ length: SEATS }, (_, seat) => ({
    name: `Guest ${seat}`,
    score: 0,
    hand: deck.splice(0, HAND),
  }));
  return { players, trail: deck.splice(0, TRAIL), deck };
}

/** Changes the state. False if the move is illegal. */
function play(state, seat, index) {
  const player = state.players[seat];
  if (!Number.isInteger(index) || index < 0 || index >= HAND) return false;
  const card = player.hand[index];
  if (card.suit === state.trail[TRAIL - 1].suit) player.score += card.points;
  player.hand[index] = state.deck.shift();
  state.deck.push(state.trail.shift());
  state.trail.push(card);
  return true;
}

function view(state, seat) {
  return {
    hand: state.players[seat]?.hand ?? [],
    players: state.players.map(({ name, score, hand }) => ({ name, score, cards: hand.length })),
    trail: state.trail,
    deck: state.deck.length,
  };
}

module.exports = { SEATS, deal, play, view };
