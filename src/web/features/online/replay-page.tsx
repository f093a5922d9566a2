import "../../parts/archive.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../core/lists.ts";
import { unwrap } from "../../../core/result.ts";
import { trace } from "../../../games/play.ts";
import { isIntervention } from "../../../table/events.ts";
import { rollsIn } from "../../../table/history.ts";
import { sceneAt } from "../../board/stage.ts";
import { Stepper } from "../../board/stepper.tsx";
import { TableTop } from "../../board/table-top.tsx";
import { to } from "../../nav/addresses.ts";
import { useHoldUpdate } from "../../nav/hold-update.ts";
import type { PageProps } from "../../nav/router.ts";
import { api } from "../../net/addresses.ts";
import { Unloaded } from "../../net/load.tsx";
import { Finding } from "../../parts/proof.tsx";
import { skinOf } from "../../skins/skins.ts";
import { ForumCopy } from "../../ui/forum.tsx";
import { Say, t } from "../../ui/language.tsx";
import { Page } from "../../ui/page.tsx";
import { When } from "../../ui/text.tsx";
import { tellEvent } from "./event-words.ts";
import { asSubstitute, toldAsItWas } from "./substitutes.ts";
import { tablePost } from "./table-post.ts";
import { type TableHistory, useTableHistory } from "./use-table-history.ts";

function Replay({ history, fault, nameOf }: TableHistory): VNode {
  const start = history.findIndex(({ after }) => after.status === "playing");
  const [step, setStep] = useState(Math.max(0, start));
  useHoldUpdate(step !== Math.max(0, start));
  const change = at(history, step);
  const { id, game, steps, seats } = change.after;
  const soFar = history.slice(0, step + 1);
  const rolls = rollsIn(history);
  const told = tellEvent(change, nameOf);
  const skin = skinOf(game);
  return (
    <Page title={t("Replay of {game}", { game: game.title })} mood={skin.mood}>
      {fault && <Finding fault={fault} />}
      <div class="board inset">
        <TableTop
          game={toldAsItWas(game, () => soFar, nameOf)}
          skin={skin}
          scene={sceneAt(steps, unwrap(trace(game, steps)), steps.length)}
          sitters={seats.map((seat, index) => ({
            name: seat ? nameOf(seat.player) : t("Free seat"),
            mine: false,
            ...asSubstitute(change.after, index, soFar, nameOf),
          }))}
          detail={change.event.type === "rolled" || change.event.type === "chose" ? undefined : <Say words={told} />}
        >
          <Stepper step={step} last={history.length - 1} text={told} onStep={setStep} />
        </TableTop>
      </div>
      <div class="row spread">
        <div class="row">
          <a href={to("table", { id })}>{t("The table")}</a>
          <a href={api("/tables/:id/record", { id })} download={`brink-${id}.json`}>
            {t("Download the record")}
          </a>
        </div>
        <ForumCopy post={tablePost(at(history, history.length - 1).after, nameOf)} />
      </div>
      <section class="card">
        <h2>{t("History")}</h2>
        <ol class="list history">
          {history.map((each, index) => {
            const roll = each.event.type === "rolled" ? rolls[each.before.rolls] : undefined;
            const words = <Say words={tellEvent(each, nameOf)} />;
            return (
              <li key={each.event.seq} aria-current={index === step} data-gm={isIntervention(each.event)}>
                <span>
                  {roll?.voided ? <s>{words}</s> : words} {roll?.voided && <span class="tag">{t("voided")}</span>}{" "}
                  {roll && (
                    <a href={to("tableRoll", { id, number: roll.number })}>
                      {t("Check roll {number}", { number: roll.number })}
                    </a>
                  )}
                </span>
                <span class="soft small">
                  <When time={each.event.at} />
                </span>
              </li>
            );
          })}
        </ol>
      </section>
    </Page>
  );
}

export function ReplayPage({ params }: PageProps): VNode {
  const load = useTableHistory(params.id ?? "");
  return load.data ? <Replay {...load.data} /> : <Unloaded load={load} what="table" />;
}
