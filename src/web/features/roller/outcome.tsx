import "../../parts/archive.css";
import type { VNode } from "preact";
import { unwrap } from "../../../core/result.ts";
import { makeTerm, parseExpression, rollExpression } from "../../../dice/expression.ts";
import type { RollerRecord } from "../../../records/format.ts";
import { ForumCopy } from "../../ui/forum.tsx";

export function rollPath({ player, number }: RollerRecord): string {
  return `/players/${player.id}/rolls/${number}`;
}

/** A roll's dice, worked out again from its secret, and its forum post. */
export function Outcome({ record }: { record: RollerRecord }): VNode {
  const { dice, total, label, player, number } = record;
  const expression = unwrap(parseExpression(dice));
  const { terms } = rollExpression(expression, record.secret, record.salt);
  const { modifier } = expression;
  const told = terms.map(
    (term) => `${makeTerm(term)}: ${term.dice.map(({ face, kept }) => (kept ? face : `(${face} dropped)`)).join(", ")}`,
  );
  return (
    <>
      <p class="dice-row">
        {terms.map((term, index) => (
          <>
            {(index > 0 || term.sign < 0) && <b>{term.sign < 0 ? "−" : "+"}</b>}
            {term.dice.map(({ face, kept }, place) => (
              <span key={place} class="face" data-voided={!kept}>
                {face}
                <span class="unseen">{kept ? " " : " dropped "}</span>
              </span>
            ))}
          </>
        ))}
        {modifier !== 0 && <b>{modifier < 0 ? `− ${-modifier}` : `+ ${modifier}`}</b>}
        <strong>= {total}</strong>
      </p>
      <ForumCopy
        post={{
          heading: `${player.name} rolled ${dice} = ${total}`,
          lines: [...(label ? [label] : []), `Roll ${number}. ${told.join("; ")}`],
          link: { text: "Check this roll", path: rollPath(record) },
        }}
      />
    </>
  );
}
