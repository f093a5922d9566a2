import type { VNode } from "preact";
import type { Desk } from "../../../api/gm.ts";
import { go } from "../../nav/router.ts";
import { post } from "../../net/api.ts";
import { Loaded, useLoad } from "../../net/load.tsx";
import { useMe } from "../../net/me.ts";
import { ActButton } from "../../parts/act-button.tsx";
import { Approval } from "../../parts/approval.tsx";
import { NotifyMe } from "../../parts/notify-me.tsx";
import { PlayerLink } from "../../parts/player-link.tsx";
import { TableList } from "../../parts/table-list.tsx";
import { Field, Form } from "../../ui/form.tsx";
import { usePage } from "../../ui/page.ts";
import { Waiting } from "../../ui/states.tsx";
import { findPlayer } from "../online/table-tools.tsx";
import { Calls } from "./calls.tsx";

function OpenDesk(): VNode {
  const desk = useLoad<Desk>("/gm/desk", "lobby");
  return (
    <Loaded load={desk}>
      {({ queue, calls, gms, autoApprove }) => (
        <div class="columns even">
          <section class="card">
            <h2>Waiting for approval</h2>
            <TableList tables={queue} empty="No game is waiting. A table appears here as soon as it is full.">
              {(table) => <Approval table={table.id} />}
            </TableList>
            <div class="row spread">
              <p>
                Automatic approval is <b>{autoApprove ? "on" : "off"}</b>.
              </p>
              <ActButton
                label={autoApprove ? "Stop approving automatically" : "Approve automatically"}
                onAct={({ reason }) => post("/gm/auto-approval", { on: !autoApprove, reason })}
              />
            </div>
          </section>
          <section class="card">
            <div class="row spread">
              <h2>Calls from players</h2>
              <NotifyMe label="Notify me of calls" />
            </div>
            <Calls calls={calls} />
          </section>
          <section class="card">
            <h2>Players</h2>
            <Form
              submit="Open their profile"
              tone=""
              onSubmit={async ({ name }) => go(`/players/${(await findPlayer(name)).id}`)}
            >
              <Field
                label="Player's name"
                hint="To adjust a level, rename, suspend, issue a sign-in link or appoint a GM."
              >
                <input name="name" required autoComplete="off" dir="auto" />
              </Field>
            </Form>
            <p class="row">
              GMs:{" "}
              {gms.map((gm) => (
                <PlayerLink key={gm.id} player={gm} />
              ))}
            </p>
            <a href="/gm/log">The public log of GMs' acts</a>
          </section>
        </div>
      )}
    </Loaded>
  );
}

export function DeskPage(): VNode {
  const me = useMe();
  usePage("GM's desk", "ember");
  return (
    <div class="page">
      <h1>GM's desk</h1>
      {me === undefined && <Waiting />}
      {me?.gm && !me.hasPassword && (
        <p class="notice">
          Only this browser knows that you are a GM. <a href="/account">Set a password</a> to sign in elsewhere.
        </p>
      )}
      {me?.gm && <OpenDesk />}
      {me?.gmWithheld && (
        <p class="card">
          <span>
            You are a GM, but this sign-in goes back to a link that another GM issued, and a GM's powers never pass
            through one. Ask whoever runs the server for a link from <code>npm run brink -- gm NAME</code>, and then set
            your password again.
          </span>
        </p>
      )}
      {me !== undefined && !me?.gm && !me?.gmWithheld && (
        <p class="card">
          <span>
            This desk is for GMs. Whoever runs the server can make one with <code>npm run brink -- gm NAME</code>.
          </span>
        </p>
      )}
    </div>
  );
}
