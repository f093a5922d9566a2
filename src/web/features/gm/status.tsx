import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Failure, Status } from "../../../api/status.ts";
import { named, sentences, type Words } from "../../../core/message.ts";
import { api } from "../../net/addresses.ts";
import { type Load, Loaded, useLoad } from "../../net/load.tsx";
import { Icon } from "../../ui/icon.tsx";
import { msg, say, t } from "../../ui/language.tsx";
import { dateInWords, When } from "../../ui/text.tsx";
import { sizeInWords } from "./size.ts";
import "./status.css";

/** Most failures send no notice. */
const LOOK_EVERY_MS = 30_000;

const READ_THE_LOG = msg("Whoever runs the server should read its log.");

/** What has gone wrong, and the next step. */
const ADVICE: Readonly<Record<Exclude<Failure["what"], "webhook" | "silent">, readonly [Words, Words]>> = {
  writes: [msg("Moves are not being saved."), msg("Whoever runs the server should check its database and disk.")],
  timekeeper: [
    msg("Clocks and bots have stopped."),
    msg("Whoever runs the server should read its log, and restart it."),
  ],
  disk: [
    msg("Storage is nearly full, so nothing new can be started."),
    msg("Delete classes that are no longer needed, or give the server more room."),
  ],
  backup: [msg("The daily backup failed."), msg("Whoever runs the server should check its backup folder.")],
  "backup-room": [msg("The daily backup failed."), msg("Give the server more room, or another folder for backups.")],
  chore: [msg("Some upkeep is failing. Games go on."), READ_THE_LOG],
  push: [msg("Notifications are not being delivered."), msg("Check that the server can reach the internet.")],
  store: [msg("The database needs attention."), READ_THE_LOG],
};

export function useStatus(): Load<Status> {
  const load = useLoad(api("/gm/status"), "lobby");
  useEffect(() => {
    const timer = setInterval(() => document.hidden || load.reload(), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return load;
}

function tellAnswer(fault: Status["webhookFault"]): Words {
  if (!fault?.status) return msg("It gave no answer.");
  const { status, reason } = fault;
  if (status < 300) return msg("It answered with a web page, so its address may be wrong.");
  return reason
    ? msg("It answered {status}: {reason}", { status: String(status), reason: named(reason) })
    : msg("It answered {status}.", { status: String(status) });
}

function webhookAdvice({ webhook, webhookFault }: Status): readonly [Words, Words] {
  const answer = tellAnswer(webhookFault);
  return webhook === "refused"
    ? [
        msg("The webhook no longer exists, so nothing is sent to it. Whoever runs the server must give it a new one."),
        answer,
      ]
    : [
        msg("The webhook did not take the last message."),
        sentences(answer, msg("If this goes on, check its address.")),
      ];
}

/** Nothing when all is well. */
export function Failing({ status }: { status: Status | undefined }): VNode | null {
  if (!status?.failing.length) return null;
  return (
    <div class="stack">
      {[...new Set(status.failing.map(({ what }) => what))].map((what) => {
        const [trouble, step] =
          what === "webhook" ? webhookAdvice(status) : ADVICE[what === "silent" ? "writes" : what];
        const details =
          what === "webhook" || what === "disk" ? [] : status.failing.filter((each) => each.what === what);
        return (
          <div key={what} class="notice bad failing" role="alert">
            <Icon name="warning" />
            <p>
              <strong>{say(trouble)}</strong> {say(step)}
            </p>
            {details.map(({ reason }) => (
              <samp key={reason} class="soft small" lang="en" dir="ltr">
                {reason}
              </samp>
            ))}
          </div>
        );
      })}
    </div>
  );
}

function Facts({ version, backups, lastBackup, storage, expiring, webhook }: Status): VNode {
  return (
    <>
      <dl class="server-facts">
        <div>
          <dt>{t("Last backup")}</dt>
          <dd>{lastBackup ? <When time={lastBackup.at} /> : t("None yet")}</dd>
          {!backups && <dd class="soft small">{t("Daily backups are off.")}</dd>}
        </div>
        <div>
          <dt>{t("Storage used")}</dt>
          <dd>{sizeInWords(storage.used)}</dd>
          {storage.free !== null && (
            <dd class={`small ${storage.nearlyFull ? "bad" : "soft"}`}>
              {t("Room left: {size}", { size: sizeInWords(storage.free) })}
            </dd>
          )}
        </div>
        <div>
          <dt>{t("Version")}</dt>
          <dd>{version}</dd>
        </div>
      </dl>
      {expiring.map(({ name, at }) => (
        <p key={name} class="soft small server-copy">
          {t("The old copy {file} will be deleted on {date}. Rename it to keep it.", {
            file: named(name),
            date: dateInWords(at),
          })}
        </p>
      ))}
      {webhook === "working" && <p class="soft small">{t("The webhook took the last message.")}</p>}
      {webhook === "untried" && (
        <p class="soft small">{t("The webhook has had no message since the server started.")}</p>
      )}
    </>
  );
}

export function ServerCard({ load }: { load: Load<Status> }): VNode {
  return (
    <section class="card">
      <h2>{t("The server")}</h2>
      <Loaded load={load}>{(status) => <Facts {...status} />}</Loaded>
    </section>
  );
}
