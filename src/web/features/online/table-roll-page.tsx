import type { VNode } from "preact";
import { at } from "../../../core/lists.ts";
import { hashLink } from "../../../dice/chain.ts";
import { rollsIn } from "../../../table/history.ts";
import type { PageProps } from "../../nav/router.ts";
import { Unloaded } from "../../net/load.tsx";
import { PlayerLink } from "../../parts/player-link.tsx";
import { Finding, mixingFigures, ProofLimits, ProofStep } from "../../parts/proof.tsx";
import { skinOf } from "../../skins/skins.ts";
import { ForumCopy } from "../../ui/forum.tsx";
import { usePage } from "../../ui/page.ts";
import { NotFound } from "../../ui/states.tsx";
import { When } from "../../ui/text.tsx";
import { auditTable } from "./audit.ts";
import { memoryOf } from "./memory.ts";
import { type TableHistory, useHistory } from "./use-history.ts";

function TableRoll({ nameOf, number, ...checked }: TableHistory & { number: number }): VNode {
  const { history } = checked;
  const { id, game, salts, settings } = at(history, history.length - 1).after;
  const rolls = rollsIn(history);
  const roll = rolls[number - 1];
  const { mood, Die } = skinOf(game);
  usePage(`Roll ${number} at ${game.name}`, mood);
  if (!roll) return <NotFound what="roll" />;
  const memory = memoryOf(id);
  const { alarm, strangeSalt } = auditTable(checked, { ...memory, rolls: 0 }, nameOf);
  const name = nameOf(roll.player);
  const where = `Roll ${number}, in round ${roll.round} of ${game.name}${roll.voided ? ", later voided" : ""}`;
  const path = `/tables/${id}/rolls`;
  const chainFigures = {
    "The secret of this roll (its link)": roll.link,
    "Its fingerprint (SHA-256)": hashLink(roll.link),
    [number > 1 ? "The secret of the roll before" : "The commitment"]: rolls[number - 2]?.link ?? settings.commitment,
  };
  return (
    <div class="page narrow">
      <div class="roll-head">
        <Die face={roll.face} />
        <div>
          <h1 class="wraps">
            <bdi>{name}</bdi> rolled {roll.face}
          </h1>
          <p class="soft">
            {where}. {roll.auto && "The clock rolled it for them. "}
            <When time={roll.at} />
          </p>
        </div>
      </div>
      <Finding fault={alarm}>
        This roll holds. Your browser has just checked it.{" "}
        {strangeSalt &&
          "Your seat's salt did not come from this device, so that is true only if you sat down on another."}
      </Finding>
      <section class="card">
        <h2>Why you can trust it</h2>
        <ol class="proof">
          <ProofStep title="The server promised first" figures={{ "The commitment": settings.commitment }}>
            Before anyone sat down, it made a secret for every roll and published one fingerprint of them all.{" "}
            {memory.commitment === settings.commitment &&
              "This device noted the same fingerprint when it first saw the table."}
          </ProofStep>
          <ProofStep title="Then the players stirred" figures={{ "The salts, in seat order": salts.join() }}>
            Each player's device added random letters, called a salt. The server could not know them when it promised.
          </ProofStep>
          <ProofStep title="The promise was kept" figures={chainFigures}>
            This roll revealed its secret. Its fingerprint must lead back, roll by roll, to the promise, and no other
            secret would.
          </ProofStep>
          <ProofStep
            title={`Secret and salts make ${roll.face}`}
            figures={mixingFigures(roll.link, salts, game.faces.length)}
          >
            A fixed public recipe turns them into a side of the die, and every side is equally likely.
          </ProofStep>
        </ol>
        <ProofLimits />
      </section>
      <ForumCopy
        post={{
          heading: `${name} rolled ${roll.face}`,
          lines: [where],
          link: { text: "Check this roll", path: `${path}/${number}` },
        }}
      />
      <div class="row">
        {number > 1 && <a href={`${path}/${number - 1}`}>The roll before</a>}
        {number < rolls.length && <a href={`${path}/${number + 1}`}>The roll after</a>}
        <a href={path}>All of this table's rolls</a>
        <a href={`/tables/${id}`}>The table</a>
        <PlayerLink player={{ id: roll.player, name }} />
      </div>
    </div>
  );
}

export function TableRollPage({ params }: PageProps): VNode {
  const load = useHistory(params.id ?? "");
  return load.data ? <TableRoll {...load.data} number={Number(params.number)} /> : <Unloaded load={load} what="roll" />;
}
