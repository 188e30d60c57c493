// High Card on boardgame.io, with the rules of highcard.py. Usage: boardgame.mjs PORT [FOLDER]
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";

const HAND = 5;

const highCard = {
  name: "highcard",
  // Its undo history would grow with the game, and ours has none.
  disableUndo: true,
  setup({ random }, { tricks }) {
    const deck = random.Shuffle([...Array(52).keys()]);
    const hands = [deck.splice(0, HAND), deck.splice(0, HAND)];
    return { hands, deck, scores: [0, 0], led: null, moves: 0, lastMove: 2 * tricks };
  },
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play({ G, playerID }, card) {
      const hand = G.hands[playerID];
      if (!hand.includes(card)) return INVALID_MOVE;
      hand.splice(hand.indexOf(card), 1);
      hand.push(G.deck.shift());
      G.deck.push(card);
      if (G.led === null) {
        G.led = card;
      } else {
        G.scores[Number(card > G.led)] += 1;
        G.led = null;
      }
      G.moves += 1;
    },
  },
  endIf: ({ G }) => (G.moves >= G.lastMove ? { scores: G.scores } : undefined),
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID] ?? null,
    led: G.led,
    scores: G.scores,
    moves: G.moves,
  }),
};

const [port, dir] = process.argv.slice(2);
const db = dir ? new FlatFile({ dir }) : undefined;
const server = Server({ games: [highCard], origins: false, db });
const listen = server.app.listen.bind(server.app);
// It has no option for the address, and a benchmark belongs on loopback.
server.app.listen = (number, ready) => listen(number, "127.0.0.1", ready);
server.run(Number(port));
