// Each game's rules a second time, as plain loops that share no code with its referee.
// A scorer yields the seat to move, is given that turn's step, and returns the winners.

const best = (seats, score) => seats.filter((seat) => seats.every((other) => score[other] <= score[seat]));
const only = (seats) => (seats.length === 1 ? seats[0] : null);

function* target100({ rules: { target, rolls } }, rounds) {
  const wins = [0, 0];
  for (let round = 0; round < 3 && !wins.includes(2); round++) {
    const cents = [0, 0];
    for (let turn = 0; turn < 2 * rolls; turn++) {
      const seat = (round + turn) % 2;
      const roll = yield seat;
      const choice = roll.kind === "leave" ? roll : yield seat;
      if (choice.kind === "leave") return [1 - choice.seat];
      cents[seat] += Math.round(roll.face * choice.move.slice(1) * 100);
    }
    const scores = cents.map((total) => (total > Math.round(target * 100) ? 0 : total));
    rounds.push(only(best([0, 1], scores)));
    if (rounds.at(-1) !== null) wins[rounds.at(-1)]++;
  }
  return best([0, 1], wins);
}

function* darkhoundJack(_, rounds) {
  const after = (seat, among) => [1, 2, 3].map((places) => (seat + places) % 3).find((next) => among.includes(next));
  const wins = [0, 0, 0];
  let playing = [0, 1, 2];
  for (let round = 1, opener = 0; ; round++, opener = after(opener, playing)) {
    const [totals, counts] = [0, 0].map(() => [0, 0, 0]);
    let [rolling, stood, winner] = [playing, [], null];
    for (let seat = opener; rolling.length > 0 && winner === null; ) {
      const step = yield seat;
      const actor = step.seat ?? seat;
      const without = (seats) => seats.filter((other) => other !== actor);
      if (step.kind === "roll") {
        totals[seat] += step.face;
        counts[seat]++;
        if (totals[seat] > 21) rolling = without(rolling);
        else if (totals[seat] === 21 || counts[seat] === 6) winner = seat;
      } else if (step.kind === "choice") {
        [rolling, stood] = [without(rolling), [...stood, seat]];
      } else {
        [playing, rolling, stood] = [playing, rolling, stood].map(without);
        wins[actor] = 0;
        if (playing.length === 1) return playing;
      }
      if (actor === seat) seat = after(seat, rolling);
    }
    winner ??= only(best(stood, totals));
    rounds.push(winner);
    if (winner !== null) wins[winner]++;
    if (round >= 5 || wins.includes(3)) playing = best(playing, wins);
    if (playing.length === 1 || round === 25) return playing;
  }
}

function* pig({ tries }, rounds) {
  const banked = [0, 0, 0, 0];
  let playing = [0, 1, 2, 3];
  for (const seat of [0, 1, 2, 3]) {
    for (let rolls = 0; rolls < tries && playing.includes(seat); ) {
      const step = yield seat;
      if (step.kind === "leave") {
        playing = playing.filter((other) => other !== step.seat);
        if (playing.length === 1) return playing;
        continue;
      }
      if (step.kind === "roll") banked[seat] = step.face === 1 ? 0 : banked[seat] + step.face;
      rolls = step.kind === "choice" || step.face === 1 ? tries : rolls + 1;
    }
  }
  rounds.push(only(best(playing, banked)));
  return best(playing, banked);
}

const SCORERS = { "target-100": target100, "darkhound-jack": darkhoundJack, pig };

/** Who was to move at each step, who won each round, and who won the game: null if the steps stop too soon. */
export function scoreAgain(game, steps) {
  const [movers, rounds] = [[], []];
  const scorer = SCORERS[game.id](game, rounds);
  let turn = scorer.next();
  for (const step of steps) {
    if (turn.done) break;
    movers.push(turn.value);
    turn = scorer.next(step);
  }
  return { movers, rounds, winners: turn.done ? turn.value : null };
}
