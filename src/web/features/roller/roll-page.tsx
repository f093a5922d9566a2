import type { VNode } from "preact";
import type { RollAndNeighbours } from "../../../api/roller.ts";
import { hashLink } from "../../../dice/chain.ts";
import { parseExpression } from "../../../dice/expression.ts";
import { verifyRoller } from "../../../records/verify.ts";
import type { PageProps } from "../../nav/router.ts";
import { post } from "../../net/api.ts";
import { Unloaded, useLoad } from "../../net/load.tsx";
import { useMe } from "../../net/me.ts";
import { ActButton } from "../../parts/act-button.tsx";
import { Finding, mixingFigures, ProofLimits, ProofStep } from "../../parts/proof.tsx";
import { RollTable } from "../../parts/roll-table.tsx";
import { usePage } from "../../ui/page.ts";
import { When } from "../../ui/text.tsx";
import { Outcome, rollPath } from "./outcome.tsx";

function faultIn({ record, previousNext }: RollAndNeighbours): string | null {
  const checked = verifyRoller(record);
  if (!checked.ok) return checked.error.message;
  return record.number === 1 || record.renewed || previousNext === record.commitment
    ? null
    : "The roll before promised a different secret.";
}

export function RollerRollPage({ params }: PageProps): VNode {
  const me = useMe();
  const load = useLoad<RollAndNeighbours>(`/players/${params.id}/rolls/${params.number}`);
  usePage(`Roll ${params.number} at the die roller`, "ember");
  if (!load.data) return <Unloaded load={load} what="roll" />;
  const { record, neighbours } = load.data;
  const { player, number, dice, total, label, secret, salt, commitment } = record;
  const fault = faultIn(load.data);
  const expression = parseExpression(dice);
  const hide = (reason: string | undefined): Promise<void> =>
    post(`/players/${player.id}/moderation`, { act: "hide-label", roll: number, reason }).then(load.reload);
  return (
    <div class="page narrow">
      <div class="wraps">
        <h1>
          <bdi>{player.name}</bdi> rolled {total}
        </h1>
        {label && <p dir="auto">“{label}”</p>}
        <p class="soft">
          {dice}, their roll number {number} at the <a href="/roller">die roller</a>. <When time={record.at} />
        </p>
      </div>
      {!fault && <Outcome record={record} />}
      <Finding fault={fault}>This roll holds. Your browser has just checked it.</Finding>
      <section class="card">
        <h2>Their rolls around it</h2>
        <p class="soft">
          A player's rolls are numbered without gaps, so rolling again for a better result would show here.
        </p>
        <RollTable rolls={neighbours} current={rollPath(record)} />
      </section>
      {expression.ok && !fault && (
        <section class="card">
          <h2>Why you can trust it</h2>
          <ol class="proof">
            <ProofStep title="The server promised first" figures={{ "The commitment": commitment }}>
              It made a secret and gave out its fingerprint{" "}
              {number > 1 && !record.renewed ? "with the roll before" : "just before this roll"}.{" "}
              {record.renewed && "The server had been restored from a backup, which replaced its earlier promise."}
            </ProofStep>
            <ProofStep title="Then the player stirred" figures={{ "The salt": salt }}>
              Their device added random letters, called a salt. The server could not know them when it promised.
            </ProofStep>
            <ProofStep
              title="The promise was kept"
              figures={{ "The secret": secret, "Its fingerprint (SHA-256)": hashLink(secret) }}
            >
              The roll revealed the secret, and it has the promised fingerprint. No other secret would.
            </ProofStep>
            <ProofStep
              title="Secret and salt make these dice"
              figures={mixingFigures(secret, [salt], expression.value.terms[0]?.sides ?? 1)}
            >
              A fixed public recipe turns them into faces, and every face is equally likely.
            </ProofStep>
          </ol>
          <ProofLimits />
        </section>
      )}
      <div class="row">
        <a href={`/api${rollPath(record)}/record`} download={`brink-roll-${number}.json`}>
          Download the record
        </a>
        {me?.gm && label && <ActButton label="Hide the label" onAct={({ reason }) => hide(reason)} />}
      </div>
    </div>
  );
}
