// The card game on boardgame.io, with its default store, which is in memory.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");
const { deal, play, view } = require("./game.cjs");

const cards = {
  name: "cards",
  setup: ({ random }) => deal(random.Shuffle),
  moves: {
    play: ({ G, playerID }, index) => (play(G, Number(playerID), index) ? undefined : INVALID_MOVE),
  },
  turn: { minMoves: 1, maxMoves: 1 },
  playerView: ({ G, playerID }) => view(G, playerID),
  disableUndo: true,
};

// Its own `run` cannot be told to stay on loopback.
const { app } = Server({ games: [cards], origins: [] });
app.server.listen(Number(process.argv[2]), "127.0.0.1");
