import fc from "fast-check";
import { expect, it } from "vitest";
import { playouts } from "../../test/support/conformance.ts";
import { parseMoves } from "../games/notation.ts";
import { readGame } from "../games/registry.ts";
import { inEnglish } from "../words/english.ts";
import { advise } from "./odds.ts";
import { review } from "./review.ts";

const near = (a, b) => Math.abs(a - b) < 1e-9;
const NUMBER = String.raw`(\d+(?:\.\d+)?)`;

/** Takes a reason apart into claims, each of which must hold. A sentence that is no known claim fails. */
function expectTrue(reason, claims) {
  let rest = reason;
  while (rest) {
    const read = Object.keys(claims).map((claim) => [
      claim,
      new RegExp(`^${claim.replaceAll("#", NUMBER)} ?`).exec(rest),
    ]);
    const [claim, match] = read.find(([, found]) => found) ?? expect.unreachable(`Unknown claim: ${rest}`);
    const values = match.slice(1).map((text) => (/^[\d.]+$/.test(text) ? Number(text) : text));
    expect(claims[claim](...values), `"${match[0]}" in "${reason}"`).toBe(true);
    rest = rest.slice(match[0].length);
  }
}

function holdReasons(game, claimsAt, numRuns) {
  fc.assert(
    fc.property(playouts(game, { leaving: false }), ({ positions }) => {
      for (const position of positions.filter(({ legal }) => legal.length > 1)) {
        const advice = advise(game, position);
        expectTrue(inEnglish(advice.reason), claimsAt(game, position, advice));
      }
    }),
    { numRuns },
  );
}

function targetClaims({ rules: { target, rolls, faces, multipliers } }, { hands, toMove, face }, { best, options }) {
  const [own, other] = [hands[toMove], hands[1 - toMove]];
  const chosen = Number(best.slice(1));
  const after = (by) => own.total + face * by;
  const over = (total) => total > target + 1e-9;
  const left = rolls - own.turns.length - 1;
  const bust = (total, turns) =>
    over(total) || turns === 0
      ? Number(over(total))
      : faces.reduce((all, next) => all + bust(total + next * multipliers[0], turns - 1), 0) / faces.length;
  const equal = (by) => near(options[`x${by}`], options[best]);
  function leaves(by, room, turns, words) {
    const times = bust(after(by), left) * 100;
    const about = Number(/about (\d+)/.exec(words)?.[1]);
    const risk = {
      "so you can stay safe": times === 0,
      "so you would be sure to bust": near(times, 100),
      "and even keeping them small busts less than 1 time in 100": times > 0 && times < 1 + 1e-9,
      "and even keeping them small busts more than 99 times in 100": times > 99 - 1e-9 && !near(times, 100),
    }[words];
    return near(room, target - after(by)) && turns === left && (risk ?? Math.abs(about - times) <= 0.5 + 1e-9);
  }
  const safe = !own.bust && !over(after(chosen));
  return {
    "You are bust, so nothing will be added.": () => own.bust,
    "Zero stays zero, whatever you choose.": () => face === 0,
    "Every choice goes over #.": (limit) => limit === target && multipliers.every((by) => over(after(by))),
    "×# would make #, which is over #.": (by, total, limit) =>
      safe && near(total, after(by)) && over(total) && limit === target,
    "Your last roll: # is as close as you can get.": (total) =>
      safe && left === 0 && near(total, after(chosen)) && multipliers.every((by) => by <= chosen || over(after(by))),
    "Your last roll: # does as well as #.": (total, more) =>
      left === 0 && near(total, after(chosen)) && multipliers.some((by) => near(after(by), more) && equal(by)),
    "×# makes #. That leaves # for # more rolls?, ([^.]+).": (by, total, ...rest) =>
      by === chosen && near(total, after(by)) && leaves(by, ...rest),
    "Even so, that gives you a better chance than ×#.": (by) => by < chosen && options[`x${by}`] < options[best],
    "×# gives you the same chance.": (by) => by !== chosen && equal(by),
    "×# would leave only # for # more rolls?, ([^.]+).": (by, room, ...rest) =>
      room > 0 && !equal(by) && leaves(by, room, ...rest),
    "×# would leave no room for # more rolls?, ([^.]+).": (by, ...rest) => !equal(by) && leaves(by, 0, ...rest),
    "×# would leave #. Keeping # free for # more rolls? gives you a better chance.": (by, less, room, turns) =>
      !equal(by) && near(less, target - after(by)) && near(room, target - after(chosen)) && turns === left,
    "The total to beat is #.": (total) => !other.bust && other.turns.length === rolls && total === other.total,
    "The other player has # so far.": (total) => !other.bust && other.turns.length < rolls && total === other.total,
    "The other player is bust too, so the round is a tie.": () =>
      other.bust && multipliers.every((by) => over(after(by))),
    "The other player is bust, so any total up to # wins.": (limit) =>
      other.bust && safe && after(chosen) > 0 && limit === target,
    "The other player is bust, so any total above 0 and up to # wins.": (limit) =>
      other.bust && safe && limit === target,
  };
}

function darkhoundClaims(game, position, { best, options }) {
  const { hands, toMove, results } = position;
  const { total, rolls } = hands[toMove];
  const totalsOf = (status) =>
    hands.flatMap((hand, seat) => (seat !== toMove && hand.status === status ? hand.total : []));
  const [top, rivals] = [Math.max(0, ...totalsOf("stood")), totalsOf("rolling")];
  const safe = game.faces.filter((face) => total + face <= 21);
  const wins = (next) => next.results[results.length]?.winner === toMove;
  const even = near(options.roll, options.stand);
  const leading = total > top && rivals.every((rival) => rival < total);
  const sixthWins = rolls.length === 5 && safe.every((face) => wins(game.roll(position, face)));
  return {
    "You have # of room, so no roll can bust you.": (room) => room === 21 - total && safe.length === 11,
    "You have # of room, so # of the 11 faces would bust you.": (room, busts) =>
      room === 21 - total && busts > 0 && busts === 11 - safe.length,
    "Rolling and standing give you the same chance in this game.": () => even,
    "Any sixth roll wins the round.": () => sixthWins && safe.length === 11,
    "Any other sixth roll wins the round.": () => sixthWins && safe.length < 11,
    "Rolling # hits 21.": (face) => game.faces.includes(face) && total + face === 21,
    "The total to beat is #, so standing on # cannot win.": (beat, own) => beat === top && own === total && own < top,
    "Standing on # would only tie.": (own) => own === total && own === top && rivals.length === 0,
    "Standing on # would at best tie.": (own) => own === total && own === top && rivals.length > 0,
    "Another player has # already.": (lead) => lead === Math.max(...rivals) && lead >= total,
    "# is too easy to beat.": (own) => own === total && leading && rivals.length > 0 && best === "roll" && !even,
    "Even so, standing gives you the better chance in the whole game.": () => best === "stand" && !even && !leading,
    "Nobody else is rolling, so standing on # wins the round.": (own) =>
      own === total && wins(game.choose(position, "stand")),
    "Stand on #, and let (the other player|the others) take the risk of beating it.": (own, who) =>
      own === total && best === "stand" && !even && leading && rivals.length === (who === "the others" ? 2 : 1),
  };
}

it("says only what is true of a Target 100 position, under any house rules", () => {
  const games = [
    {},
    { target: "9.9", multipliers: "0.1,1", rolls: "4" },
    { target: "40", multipliers: "1,5,10", rolls: "4" },
    { target: "12", faces: "0,0,1,9", multipliers: "1,2", rolls: "3" },
    { target: "25", multipliers: "2,3", rolls: "5" },
  ].map((rules) => readGame("target-100", rules).value);
  for (const game of games) holdReasons(game, targetClaims, 30);
});

it("finds fault in a review only with the move that was made, and truly", () => {
  const game = readGame("target-100", { multipliers: "1,5,10", rolls: "4", target: "60" }).value;
  const slips = new Set();
  fc.assert(
    fc.property(playouts(game, { leaving: false }), ({ steps, positions }) => {
      for (const [index, { decision }] of review(game, steps).steps.entries()) {
        if (!decision || decision.chosen === decision.best) continue;
        const reason = inEnglish(decision.reason);
        expectTrue(reason, targetClaims(game, positions[index], decision));
        for (const [, by] of reason.matchAll(/×(\d+)/g)) expect([decision.chosen, decision.best]).toContain(`x${by}`);
        slips.add(`${decision.chosen} for ${decision.best}`);
      }
    }),
    { numRuns: 30 },
  );
  expect([...slips]).toEqual(expect.arrayContaining(["x10 for x1", "x1 for x5"]));
});

it("says only what is true of a Darkhound Jack position", () => {
  const game = readGame("darkhound-jack", {}).value;
  holdReasons(game, darkhoundClaims, 20);
  // Random play seldom comes to a sixth roll.
  for (const moves of ["1 ".repeat(15), "3 1 1 ".repeat(5)]) {
    const { position } = parseMoves(game, moves).value;
    const advice = advise(game, position);
    expect(inEnglish(advice.reason)).toContain("sixth roll");
    expectTrue(inEnglish(advice.reason), darkhoundClaims(game, position, advice));
  }
});

it("does not tell a player whose every choice busts to stay under the target", () => {
  const game = readGame("target-100", {}).value;
  const { position } = parseMoves(game, "6x10 5x10 6x10 4x10 1x1 6x1 1x1 6?").value;
  expect(inEnglish(advise(game, position).reason)).toBe(
    "Every choice goes over 100. The other player is bust too, so the round is a tie.",
  );
});
