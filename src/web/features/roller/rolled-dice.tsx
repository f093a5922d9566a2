import "../../parts/archive.css";
import "./roller.css";
import type { VNode } from "preact";
import { commas, named, type Words } from "../../../core/message.ts";
import { unwrap } from "../../../core/result.ts";
import { makeTerm, parseExpression, rollExpression } from "../../../dice/expression.ts";
import type { RollerRecord } from "../../../records/format.ts";
import { to } from "../../nav/addresses.ts";
import { AnyDie } from "../../parts/any-die.tsx";
import { shownName } from "../../parts/stored-words.ts";
import { ForumCopy } from "../../ui/forum.tsx";
import { msg, say, sayPlainly, t } from "../../ui/language.tsx";

/** Up to so many dice are drawn large. */
const FEW = 4;

export function rollPath({ player, number }: RollerRecord): string {
  return to("rollerRoll", { id: player.id, number });
}

/** A roll's dice, worked out again from its secret, and its forum post. */
export function RolledDice({ record }: { record: RollerRecord }): VNode {
  const { dice, total, label, player, number } = record;
  const expression = unwrap(parseExpression(dice));
  const { terms } = rollExpression(expression, record.secret, record.salt);
  const { modifier } = expression;
  const told = terms
    .map(
      (term): Words =>
        msg("{dice}: {faces}", {
          dice: makeTerm(term),
          faces: commas(term.dice.map(({ face, kept }) => (kept ? face : msg("({face} dropped)", { face })))),
        }),
    )
    .reduce((terms, term) => msg("{terms}; {term}", { terms, term }));
  return (
    <>
      <p class="dice-row" dir="ltr" data-few={terms.flatMap((term) => term.dice).length <= FEW}>
        {terms.map((term, index) => (
          <>
            {(index > 0 || term.sign < 0) && <b>{term.sign < 0 ? "−" : "+"}</b>}
            {term.dice.map(({ face, kept }, place) => (
              <span key={place} class="face" data-voided={!kept}>
                <AnyDie sides={term.sides} face={face} />
                <span class="unseen">{kept ? `${say(face)} ` : `${say(face)} ${t("dropped")} `}</span>
              </span>
            ))}
          </>
        ))}
        {modifier !== 0 && <b>{modifier < 0 ? `− ${say(-modifier)}` : `+ ${say(modifier)}`}</b>}
        <strong>= {say(total)}</strong>
      </p>
      <ForumCopy
        post={{
          heading: sayPlainly(
            msg("{player} rolled {dice} = {total}", { player: named(shownName(player)), dice, total }),
          ),
          lines: [...(label ? [label] : []), t("Roll {number}. {terms}", { number, terms: told })],
          link: { text: t("Check this roll"), path: rollPath(record) },
        }}
      />
    </>
  );
}
