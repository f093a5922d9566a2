import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Invitation, MemberPage } from "../../../api/community.ts";
import type { Named } from "../../../api/fields.ts";
import { allOf, named } from "../../../core/message.ts";
import { useHoldUpdate } from "../../nav/hold-update.ts";
import { api } from "../../net/addresses.ts";
import { type ApiError, post } from "../../net/api.ts";
import { Paged } from "../../net/paged.tsx";
import { ActButton } from "../../parts/act-button.tsx";
import { PlayerLink } from "../../parts/links.tsx";
import { PurgeButton } from "../../parts/purge-button.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { rich, t } from "../../ui/language.tsx";
import { CopyButton, LinkField } from "../../ui/share.tsx";
import { site } from "../../ui/site.ts";
import { dateInWords } from "../../ui/text.tsx";
import { GmPage } from "./gm-page.tsx";
import { Importing } from "./importing.tsx";
import { JoinLinkCard } from "./joining.tsx";

function Links({ invited }: { invited: readonly Invitation[] }): VNode {
  if (invited.length === 0)
    return (
      <p class="notice" role="status">
        {t("Done. Nobody needs a new invitation.")}
      </p>
    );
  return (
    <section class="card">
      <div class="row spread">
        <h2>{t("Invitations")}</h2>
        <CopyButton
          slim
          label={t("Copy them all")}
          text={invited.map(({ name, link }) => `${name.replace(/^[=+@-]/, "'$&")}\t${link}`).join("\n")}
        />
      </div>
      <p role="status">
        {t("Send each member their own link, in private. It works once, within 30 days, and is shown only now.")}
      </p>
      <ul class="list">
        {invited.map(({ name, link }) => (
          <li key={link} class="row spread">
            <bdi class="wraps">{name}</bdi>
            <CopyButton slim label={t("Copy link")} text={link} />
          </li>
        ))}
      </ul>
    </section>
  );
}

interface MemberProps {
  readonly member: MemberPage["members"][number];
  /** Their invitation, if it was made from this row and is still their latest. */
  readonly link: string | undefined;
  onInvite(): Promise<void>;
  onDelete(reason: string): Promise<void>;
}

function Member({ member, link, onInvite, onDelete }: MemberProps): VNode {
  const player = named(member.name);
  // Only until the list is read again.
  const [purged, setPurged] = useState<MemberProps["member"]>();
  return (
    <li class="stack">
      <div class="row spread">
        <div class="row keypad wraps">
          <PlayerLink player={member} />
          <span class="soft small">
            {t("Level {level}, since {date}", { level: member.level, date: dateInWords(member.since) })}
          </span>
          {member.gm && <span class="tag bright">{t("GM")}</span>}
          {member.awaited && <span class="tag">{t("Has not come yet")}</span>}
          {(member.suspended || purged === member) && <span class="tag">{t("Suspended")}</span>}
          {member.silenced && <span class="tag">{t("Silenced")}</span>}
        </div>
        {!member.gm && !member.awaited && <PurgeButton player={member} onPurged={() => setPurged(member)} />}
      </div>
      {member.awaited && !member.gm && (
        <div class="row">
          {!member.everGm && (
            <ConfirmButton
              label={t("New link")}
              question={t("Make a new invitation for {player}?", { player })}
              yes={t("Make it")}
              run={onInvite}
            >
              {t("Their old link stops working. Nobody else's does.")}
            </ConfirmButton>
          )}
          <ActButton about={member.id} label={t("Delete the account")} onAct={onDelete}>
            <p>
              {rich(
                "Nobody has signed in as {player}. The account and its invitation go, and later sheets leave this name out.",
                { player },
              )}
            </p>
          </ActButton>
        </div>
      )}
      {link && <LinkField label={t("Invitation: it works once, within 30 days")} url={link} />}
    </li>
  );
}

function Members(): VNode {
  const [invited, setInvited] = useState<readonly Invitation[]>();
  const [leftOut, setLeftOut] = useState<readonly Named[]>([]);
  const [singles, setSingles] = useState<Readonly<Record<string, string>>>({});
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const [imports, setImports] = useState(0);
  useHoldUpdate(invited !== undefined || Object.keys(singles).length > 0);

  async function inviteAll(): Promise<void> {
    const answer = await post("/gm/members/invitations", {}, {});
    setInvited(answer.members);
    setLeftOut(answer.leftOut);
    setSingles({});
  }

  async function inviteOne(id: string): Promise<void> {
    const [fresh] = (await post("/gm/members/invitations", {}, { members: [id] })).members;
    if (!fresh) throw new Error(t("They need no invitation any more."));
    setSingles((old) => ({ ...old, [id]: fresh.link }));
    setInvited((old) => old?.map((each) => (each.id === id ? fresh : each)));
  }

  async function deleteOne(id: string, reason: string): Promise<void> {
    await post("/players/:id/moderation", { id }, { act: "delete", reason }).catch((error: ApiError) => {
      // After a lost answer, the account has gone already.
      if (error.code !== "not-found") throw error;
    });
    setDeleted((old) => [...old, id]);
    setInvited((old) => old?.filter((each) => each.id !== id));
  }

  return (
    <div class="columns">
      <div class="stack">
        {invited && (invited.length > 0 || leftOut.length === 0) && <Links invited={invited} />}
        {leftOut.length > 0 && (
          <p class="notice">
            {rich(
              "Not invited, since only whoever runs the server can issue a link for a GM or a former GM: {players}.",
              {
                players: allOf(leftOut.map(({ name }) => named(name))),
              },
            )}
          </p>
        )}
        <Importing
          // Its report may name a member who has since been deleted.
          key={deleted.length}
          onImported={(more) => {
            setInvited([...(invited ?? []), ...more]);
            setImports(imports + 1);
          }}
        />
        {site.value.kind !== "school" && <JoinLinkCard />}
      </div>
      <section class="card">
        <div class="row spread">
          <h2>{t("Everyone")}</h2>
          <ConfirmButton
            label={t("Invite again")}
            question={t("Make new invitations?")}
            yes={t("Make them")}
            run={inviteAll}
          >
            {t("Each member who has not come yet gets a new link, and their old one stops working.")}{" "}
            {t("Those whose request to join has been confirmed are left out.")}
          </ConfirmButton>
        </div>
        <Paged key={imports} path={api("/gm/members")} items={(page) => page.members} empty="">
          {(members) => (
            <ul class="list">
              {members
                .filter(({ id }) => !deleted.includes(id))
                .map((member) => (
                  <Member
                    key={member.id}
                    member={member}
                    link={singles[member.id]}
                    onInvite={() => inviteOne(member.id)}
                    onDelete={(reason) => deleteOne(member.id, reason)}
                  />
                ))}
            </ul>
          )}
        </Paged>
      </section>
    </div>
  );
}

export function MembersPage(): VNode {
  return (
    <GmPage title={t("Members")}>
      <Members />
    </GmPage>
  );
}
