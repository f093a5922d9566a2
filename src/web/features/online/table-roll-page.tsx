import type { VNode } from "preact";
import { at } from "../../../core/lists.ts";
import { named, sentences } from "../../../core/message.ts";
import { hashLink } from "../../../dice/chain.ts";
import { saltsWithCut } from "../../../table/cuts.ts";
import { rollsIn } from "../../../table/history.ts";
import { to } from "../../nav/addresses.ts";
import type { PageProps } from "../../nav/router.ts";
import { MISSING, Unloaded } from "../../net/load.tsx";
import { PlayerLink } from "../../parts/links.tsx";
import { Finding, mixingFigures, ProofStep } from "../../parts/proof.tsx";
import { skinOf } from "../../skins/skins.ts";
import { ForumCopy } from "../../ui/forum.tsx";
import { msg, Say, say, sayPlainly, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { NotFound } from "../../ui/states.tsx";
import { When } from "../../ui/text.tsx";
import { auditTable } from "./audit.ts";
import { CutStep } from "./cut-step.tsx";
import { reader } from "./cutting.ts";
import { memoryOf } from "./memory.ts";
import { limitsOf, wasStirred } from "./proof-limits.ts";
import { type TableHistory, useTableHistory } from "./use-table-history.ts";

function TableRoll({ nameOf, sentNameOf, number, ...checked }: TableHistory & { number: number }): VNode {
  const { history } = checked;
  const { id, game, salts, settings } = at(history, history.length - 1).after;
  const rolls = rollsIn(history);
  const roll = rolls[number - 1];
  const { mood, Die } = skinOf(game);
  usePage(t("Roll {number} at {game}", { number, game: game.title }), mood);
  if (!roll) return <NotFound missing={MISSING.roll} />;
  const memory = memoryOf(id);
  const { before, event } = at(
    history.filter((change) => change.event.type === "rolled"),
    number - 1,
  );
  const { commitment } = before.chain;
  const restored = commitment !== settings.commitment;
  const past = history.slice(0, event.seq - 1);
  const cut = past.findLast((change) => change.event.type === "cut");
  const { alarm, strangeSalt, strangeCut } = auditTable(checked, { ...memory, rolls: 0 }, sentNameOf, reader());
  const name = nameOf(roll.player);
  const rolled = msg("{player} rolled {face}", { player: named(name), face: roll.face });
  const place = { number, round: roll.round, game: game.title };
  const where = roll.voided
    ? t("Roll {number}, in round {round} of {game}, later voided", place)
    : t("Roll {number}, in round {round} of {game}", place);
  const rollPath = (number: number): string => to("tableRoll", { id, number });
  const chainFigures = [
    [t("The secret of this roll (its link)"), roll.link],
    [t("Its fingerprint (SHA-256)"), hashLink(roll.link)],
    [before.link === commitment ? t("The commitment") : t("The secret of the roll before"), before.link],
  ] as const;
  return (
    <div class="page narrow">
      <div class="roll-head">
        <Die face={roll.face} />
        <div>
          <h1 class="wraps">
            <Say words={rolled} />
          </h1>
          <p class="soft">
            {say(sentences(msg("{headline}.", { headline: where }), roll.auto && msg("The clock rolled it for them.")))}{" "}
            <When time={roll.at} />
          </p>
        </div>
      </div>
      <Finding fault={alarm}>
        {t("This roll holds. Your browser has just checked it.")}{" "}
        {strangeSalt &&
          t("Your seat's salt did not come from this device, so that is true only if you sat down on another.")}{" "}
        {strangeCut && t("A cut in your name did not come from this device, so that is true only if you used another.")}
      </Finding>
      <section class="card">
        <h2>{t("Why you can trust it")}</h2>
        <ol class="proof">
          <ProofStep title={t("The server promised first")} figures={[[t("The commitment"), commitment]]}>
            {restored
              ? t(
                  "After it was restored from a backup, it made a new secret for every roll and published one fingerprint of them all.",
                )
              : t(
                  "Before anyone sat down, it made a secret for every roll and published one fingerprint of them all.",
                )}{" "}
            {memory.commitment === commitment &&
              t("This device noted the same fingerprint when it first saw the table.")}
          </ProofStep>
          <ProofStep title={t("Then the players stirred")} figures={[[t("The salts, in seat order"), salts.join()]]}>
            {restored
              ? wasStirred(past)
                ? t("Each player's device added random letters, called a salt. At least one came after that promise.")
                : t("Each player's device had added random letters, called a salt, before the restore.")
              : t(
                  "Each player's device added random letters, called a salt. The server could not know them when it promised.",
                )}
          </ProofStep>
          {cut && <CutStep cut={cut} nameOf={nameOf} />}
          <ProofStep title={t("The promise was kept")} figures={chainFigures}>
            {t(
              "This roll revealed its secret. Its fingerprint must lead back, roll by roll, to the promise, and no other secret would.",
            )}
          </ProofStep>
          <ProofStep
            title={t("Secret and salts make {face}", { face: roll.face })}
            figures={mixingFigures(roll.link, saltsWithCut(salts, before.cuts), game.faces.length)}
          >
            {t("A fixed public recipe turns them into a side of the die, and every side is equally likely.")}
          </ProofStep>
        </ol>
        <p class="soft small wraps">
          <Say words={limitsOf(past, nameOf)} />
        </p>
      </section>
      <ForumCopy
        post={{
          heading: sayPlainly(rolled),
          lines: [where],
          link: { text: t("Check this roll"), path: rollPath(number) },
        }}
      />
      <div class="row">
        {number > 1 && <a href={rollPath(number - 1)}>{t("The roll before")}</a>}
        {number < rolls.length && <a href={rollPath(number + 1)}>{t("The roll after")}</a>}
        <a href={to("tableRolls", { id })}>{t("All of this table's rolls")}</a>
        <a href={to("table", { id })}>{t("The table")}</a>
        <PlayerLink player={{ id: roll.player, name }} />
      </div>
    </div>
  );
}

export function TableRollPage({ params }: PageProps): VNode {
  const load = useTableHistory(params.id ?? "");
  return load.data ? <TableRoll {...load.data} number={Number(params.number)} /> : <Unloaded load={load} what="roll" />;
}
