// Target 100 as the peers hold it: the least state that can referee it.
export const start = () => ({ turn: 0, face: 0, totalA: 0, totalB: 0, winsA: 0, winsB: 0, moves: 0 });

export const moverOf = ({ turn }) => (turn + Math.floor(turn / 12)) % 2;

/** Changes the state in place. False if the move is not legal. */
export function apply(state, seat, move, rollDie) {
  if (seat !== moverOf(state) || (move === "roll") !== (state.face === 0)) return false;
  state.moves++;
  if (move === "roll") {
    state.face = rollDie();
    return true;
  }
  const total = seat === 0 ? "totalA" : "totalB";
  if (state[total] <= 100) state[total] += state.face * (move === "x10" ? 10 : 1);
  state.face = 0;
  if (++state.turn % 12 === 0) {
    const [a, b] = [state.totalA, state.totalB].map((each) => (each > 100 ? 0 : each));
    if (a !== b) state[a > b ? "winsA" : "winsB"]++;
    state.totalA = 0;
    state.totalB = 0;
  }
  return true;
}

export const rollDie = () => 1 + Math.floor(Math.random() * 6);
