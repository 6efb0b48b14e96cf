// The card game on Colyseus. It is in memory, and each seat's view goes out as a message at once.

const { Room, Server } = require("@colyseus/core");
const { WebSocketTransport } = require("@colyseus/ws-transport");
const { SEATS, deal, play, view } = require("./game.cjs");

const shuffle = (cards) =>
  cards
    .map((card) => [Math.random(), card])
    .sort(([a], [b]) => a - b)
    .map(([, card]) => card);

class Cards extends Room {
  maxClients = SEATS;
  table = deal(shuffle);
  step = 0;

  onCreate() {
    this.onMessage("play", (client, index) => {
      const seat = this.step % SEATS;
      if (this.clients[seat] !== client || !play(this.table, seat, index)) return;
      this.step += 1;
      this.clients.forEach((each, n) => {
        each.send("view", { step: this.step, view: view(this.table, n) });
      });
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("cards", Cards);
server.listen(Number(process.argv[2]), "127.0.0.1");
