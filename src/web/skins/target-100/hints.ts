import { allOf, sentences, type Words } from "../../../core/message.ts";
import { columnsOf, countIn } from "../../../games/target-100/columns.ts";
import { type HouseRules, hundredths } from "../../../games/target-100/house-rules.ts";
import { lowestPlace, type Slip } from "../../../games/target-100/slips.ts";
import { msg } from "../../ui/language.tsx";

/** From the hundredths up. Anything bigger is counted in thousands. */
const PLACES: readonly ((count: number) => Words)[] = [
  (count) => msg("{count, plural, one {# hundredth} other {# hundredths}}", { count }),
  (count) => msg("{count, plural, one {# tenth} other {# tenths}}", { count }),
  (count) => msg("{count, plural, one {# one} other {# ones}}", { count }),
  (count) => msg("{count, plural, one {# ten} other {# tens}}", { count }),
  (count) => msg("{count, plural, one {# hundred} other {# hundreds}}", { count }),
  (count) => msg("{count, plural, one {# thousand} other {# thousands}}", { count }),
];

function digitAt(value: number, place: number): number {
  const count = Math.floor(hundredths(value) / 10 ** place);
  return place === PLACES.length - 1 ? count : count % 10;
}

function so(count: number, place: number): Words {
  return PLACES[place]?.(count) ?? count;
}

/** Such as "4 tens and 3 ones". */
function inPlaces(value: number): Words {
  const parts = PLACES.flatMap((name, place) => (digitAt(value, place) > 0 ? name(digitAt(value, place)) : []));
  return value === 0 ? msg("nothing") : allOf(parts.reverse());
}

/** Each ten of a column that becomes one of the next, from the lowest up. */
export function swapsIn(rules: HouseRules, total: number, points: number): Words {
  const swaps = columnsOf(rules, total, points)
    .filter((column) => countIn(column) > 9)
    .map(({ place }) => Math.round(Math.log10(hundredths(place))))
    .filter((full) => full < PLACES.length - 1);
  return sentences(...swaps.map((full) => msg("Swap {ten} for {one}.", { ten: so(10, full), one: so(1, full + 1) })));
}

/** Help with `total + points` that speaks to what went wrong, and never gives the answer. */
export function hintFor(rules: HouseRules, total: number, points: number, slip: Slip): Words {
  const plan = msg("You have {had}. Add {added}.", { had: inPlaces(total), added: inPlaces(points) });
  const carry = swapsIn(rules, total, points);
  switch (slip) {
    case "joined":
      return sentences(msg("That is the two numbers side by side."), plan);
    case "wrong-column":
      return sentences(msg("Look at what each digit is worth."), plan);
    case "digits-added":
      return sentences(msg("You added the digits, but they are not all ones."), plan);
    case "reversed":
      return msg("You have the right digits. Which one is worth the most? It goes first.");
    case "no-carry":
      return sentences(msg("One column has ten or more."), carry);
    case "off-by-one":
      // Nobody should count on forty ones.
      if (points >= 10 * lowestPlace(rules)) return sentences(msg("So close!"), plan);
      return msg("So close! Start at {total}, and count on again in steps of {step}.", {
        total,
        step: lowestPlace(rules),
      });
    default:
      return sentences(plan, carry);
  }
}
