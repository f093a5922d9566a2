// Random acts on a forum's people, against a plain model with one rule: what a person made or earned stays theirs, and
// reachable, and nobody else gets it.
import { expect, it } from "vitest";
import { createSignInLink } from "../../src/store/sessions.ts";
import { codeOf, communityOn, DAY, reason } from "../support/community.ts";
import { effort, faultsIn, seededPicks } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

/** Few, so that they change hands. */
const NAMES = ["Ann", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"];

const levelOf = ({ won, sheet, wonBeforeSheet }) => won + Math.max(0, sheet - wonBeforeSheet);
const canSignIn = ({ sessions, password }) => sessions.length > 0 || password !== undefined;

async function run(server, picks, steps, happened) {
  const { gm: morgan, tryTo, moderate, signIn, tryLink, me, importRows, jack, openSeason } = await communityOn(server);
  const { pick, below } = picks;
  const people = [];
  /** Whom each name in a sheet means. */
  const rows = new Map();
  /** Every session, link and password that there has been, with its person. */
  const issued = [];
  const seasons = [];

  const living = () => people.filter(({ deleted }) => !deleted);
  const holderOf = (name) => living().find((person) => person.name === name);
  const signedIn = () => living().filter(({ sessions }) => sessions.length > 0);
  const gms = () => signedIn().filter(({ gm }) => gm);
  const isLastGm = (person) => person.gm && gms().every((other) => other === person);

  function add({ id, name }, more = {}) {
    people.push({ id, name, sessions: [], won: 0, sheet: 0, wonBeforeSheet: 0, ...more });
    return people.at(-1);
  }
  function keep(person, kind, secret, issuer?) {
    if (kind === "session") person.sessions.push(secret);
    else Object.assign(person, { [kind]: secret }, kind === "link" && { issuer });
    issued.push({ person, kind, secret });
  }
  function endGm(gm) {
    gm.gm = false;
    for (const person of people) if (person === gm || person.issuer === gm) person.link = undefined;
  }
  function erase(person) {
    endGm(person);
    Object.assign(person, { deleted: true, name: "Deleted player", sessions: [], password: undefined });
  }
  async function useLink(person) {
    const session = await signIn(person.link);
    Object.assign(person, { sessions: [], link: undefined, password: undefined, awaited: false });
    keep(person, "session", session);
  }
  async function hostLink(person) {
    keep(person, "link", await createSignInLink(server.store.db, person.id, server.services.now()));
  }
  /** Whether a GM's act went through, which it must unless there is a `refusal`. */
  async function ruled(act, person, gm, refusal?) {
    expect(await tryTo(act, person, gm.sessions[0])).toBe(refusal || "200");
    return !refusal;
  }

  /** Each returns true if it changed something. */
  const acts = {
    async register() {
      const name = pick(NAMES);
      if (holderOf(name)) return expect(await server.attempt("/players", { name })).toBe("409 name-taken");
      const session = await server.player(name);
      keep(add(session), "session", session);
      return true;
    },
    async import(_, gm) {
      const sheet = [...new Set([pick(NAMES), pick(NAMES), pick(NAMES)])].map((name) => [name, below(4)]);
      const confirm = people.filter(() => below(3) === 0).map(({ id }) => id);
      const answers = await importRows(sheet.join("\n"), { confirm }, gm.sessions[0]);
      const done = new Set();
      for (const [index, [name, level]] of sheet.entries()) {
        const earlier = rows.get(name);
        let person = earlier && !earlier.deleted ? earlier : holderOf(name);
        if (!person && (!earlier || confirm.includes(earlier.id))) {
          person = add(answers[index], { awaited: true });
          keep(person, "link", answers[index].link, gm);
        } else {
          expect(answers[index].link).toBeUndefined();
          const hasOwnRow = person && person.name !== name && sheet.some(([other]) => other === person.name);
          if (hasOwnRow && (rows.get(person.name) ?? person) === person) continue;
          if (!person || done.has(person) || !(person === earlier || person === gm || confirm.includes(person.id)))
            continue;
        }
        rows.set(name, person);
        done.add(person);
        if (person === gm) continue;
        if (!person.listed) person.wonBeforeSheet = person.won;
        Object.assign(person, { listed: true, sheet: level });
      }
      return true;
    },
    async issueLink(person, gm) {
      if (person.everGm) return ruled("sign-in-link", person, gm, "409 is-gm");
      keep(person, "link", (await moderate("sign-in-link", person, gm.sessions[0])).link, gm);
      return true;
    },
    hostLink: (person) => hostLink(person).then(() => true),
    async inviteAgain(person, gm) {
      const chosen = below(2) ? [person] : undefined;
      const wish = { members: chosen?.map(({ id }) => id) };
      const { members } = await server.post("/gm/members/invitations", wish, gm.sessions[0]);
      const due = (chosen ?? living()).filter(({ awaited, everGm }) => awaited && !everGm);
      expect(members).toHaveLength(due.length);
      for (const each of due) keep(each, "link", members.find(({ id }) => id === each.id).link, gm);
      return due.length > 0;
    },
    /** By the link for everyone, for a name that is new or has not come. A GM confirms it, or turns it down. */
    async askToJoin(_, gm) {
      const [name, confirm, by] = [pick(NAMES), below(4) > 0, gm.sessions[0]];
      const holder = holderOf(name);
      const asking = {
        ...codeOf((await server.post("/gm/join-link", { days: 1, places: 1 }, by)).link),
        who: { name },
      };
      if (holder && (!holder.awaited || holder.everGm || holder.suspended))
        return expect(await server.attempt("/joining/requests", asking)).toBe("409 name-claimed");
      const { code } = await server.post("/joining/requests", asking);
      const [{ id }] = (await server.get("/gm/desk", by)).joiners;
      await server.post(`/gm/join-requests/${id}/answer`, { confirm }, by);
      if (!confirm) return expect(await tryLink(`#${code}`)).toBe("404 link-used");
      const person = holder ?? add(await server.get(`/players?name=${name}`));
      keep(person, "link", `#${code}`, gm);
      await useLink(person);
      return true;
    },
    async useLink() {
      const person = pick(living().filter(({ link }) => link));
      return person && useLink(person).then(() => true);
    },
    async setPassword() {
      const person = pick(signedIn());
      const [session, password] = [pick(person.sessions), `password ${issued.length}`];
      await server.post("/me/password", { password, current: person.password }, session);
      Object.assign(person, { sessions: [session], link: undefined });
      keep(person, "password", password);
      keep(person, "session", await server.post("/sign-in", { name: person.name, password }));
      return true;
    },
    async appoint(person, gm) {
      if (person.gm || person.suspended) return false;
      await ruled("appoint", person, gm);
      Object.assign(person, { gm: true, everGm: true }, canSignIn(person) && person.issuer && { link: undefined });
      return true;
    },
    async removeGm(_, gm) {
      const person = pick(living().filter((each) => each.gm));
      if (!(await ruled("remove-gm", person, gm, isLastGm(person) && "409 last-gm"))) return false;
      endGm(person);
      return true;
    },
    async rename(person, gm) {
      const name = pick([...NAMES, `Once ${person.id}`]);
      const taken = (holderOf(name) ?? person) !== person;
      return (
        (await ruled({ act: "rename", name }, person, gm, taken && "409 name-taken")) && Object.assign(person, { name })
      );
    },
    async suspend(person, gm) {
      if (person.gm) return false;
      await ruled(person.suspended ? "reinstate" : pick(["suspend", "purge"]), person, gm);
      person.suspended = !person.suspended;
      return true;
    },
    async deleteUnclaimed(person, gm) {
      if (!(await ruled("delete", person, gm, person.awaited ? person.gm && "409 is-gm" : "409 claimed"))) return false;
      erase(person);
      return true;
    },
    async deleteOwn() {
      const person = pick(signedIn());
      const answer = await server.attempt("/me/deletion", { current: person.password }, person.sessions[0]);
      expect(answer).toBe(isLastGm(person) ? "409 last-gm" : "200");
      if (answer !== "200") return false;
      erase(person);
      return true;
    },
    /** The first seat wins a round and a level, and then the game, perhaps through a substitute. */
    async play(_, gm) {
      const free = signedIn().filter((person) => !person.suspended && person !== gm);
      if (free.length < 3) return false;
      const [first, second, third, substitute] = [1, 2, 3, 4].flatMap(() => free.splice(below(free.length || 1), 1));
      const { id } = await jack(
        [first, second, third].map(({ sessions }) => sessions[0]),
        gm.sessions[0],
      );
      const ruling = { act: "substitute", seat: 0, player: substitute?.id, reason };
      if (substitute) await server.post(`/tables/${id}/interventions`, ruling, gm.sessions[0]);
      for (const { sessions } of [second, third]) await server.post(`/tables/${id}/resignation`, {}, sessions[0]);
      first.won++;
      const { scores } = seasons.at(-1);
      for (const person of [first, second, third, substitute].filter(Boolean)) {
        const [games, wins, rounds] = scores.get(person) ?? [0, 0, 0];
        scores.set(person, [
          games + 1,
          wins + Number(person === (substitute ?? first)),
          rounds + Number(person === first),
        ]);
      }
      return true;
    },
    /** Whoever has deleted their account by the closing has withdrawn. */
    async nextSeason(_, gm) {
      const last = seasons.at(-1);
      if (last) {
        await server.pass(DAY / 50);
        last.final = [...last.scores].filter(([{ deleted }]) => !deleted);
      }
      seasons.push({ ...(await openSeason("A season", -0.001, 0.01, gm.sessions[0])), scores: new Map() });
      return true;
    },
  };

  async function checkSecret({ person, kind, secret }) {
    if (kind === "session") {
      const expected = person.sessions.includes(secret) ? { id: person.id, gm: person.gm === true } : null;
      expect({ me: await me(secret) }).toMatchObject({ me: expected });
      return expected;
    }
    const [path, body] =
      kind === "link" ? ["sign-in/link/lookup", codeOf(secret)] : ["sign-in", { name: person.name, password: secret }];
    // A right password would open a session, and `setPassword` has tried it.
    if (kind === "password" && person.password === secret) return true;
    const answer = await server.request("POST", `/api/${path}`, body);
    expect(answer.body.id, kind).toBe(person[kind] === secret ? person.id : undefined);
    return answer.body.id;
  }

  /** A secret that has been seen dead is left until the end. */
  async function check(secrets) {
    await Promise.all(secrets.map(async (each) => Object.assign(each, { dead: !(await checkSecret(each)) })));
    const { members } = await server.get("/gm/members", gms()[0].sessions[0]);
    const facts = (list, level) =>
      Object.fromEntries(list.map((each) => [each.id, [each.name, level(each), !!each.gm, !!each.awaited]]));
    expect(facts(members, ({ level }) => level)).toEqual(facts(living(), levelOf));
  }

  async function checkSeason({ id, scores, final = [...scores].filter(([{ deleted }]) => !deleted) }) {
    const { standings } = await server.get(`/seasons/${id}`);
    expect(new Map(standings.map(({ player, games, wins, rounds }) => [player.id, [games, wins, rounds]]))).toEqual(
      new Map(final.map(([person, score]) => [person.id, score])),
    );
  }

  keep(add(morgan, { gm: true, everGm: true }), "session", morgan);
  await acts.nextSeason(null, people[0]);
  const choices = [
    ...Object.keys(acts),
    "register",
    "register",
    "import",
    "inviteAgain",
    "useLink",
    "useLink",
    "play",
    "play",
  ];
  for (let step = 0; step < steps; step++) {
    const act = pick(choices);
    if (await acts[act](pick(living()), pick(gms()))) happened.add(act);
    await check(issued.filter(({ dead }) => !dead));
    for (const season of seasons.slice(-2)) await checkSeason(season);
  }

  for (const person of living().filter((each) => !canSignIn(each))) {
    if (!person.link) await (person.everGm ? hostLink(person) : acts.issueLink(person, gms()[0]));
    const { link } = person;
    await useLink(person);
    expect(await tryLink(link)).toBe("404 link-used");
  }
  await check(issued);
  for (const season of seasons) await checkSeason(season);
  expect(await faultsIn(server.store)).toEqual([]);
  return Object.keys(acts);
}

onEachStore((start) => {
  it("keeps each person's account, level and results theirs, whatever is done to anyone", async () => {
    const happened = new Set();
    let acts = [];
    for (let round = 0; round < effort(2, 30); round++) {
      const server = await start({ rateLimit: false });
      acts = await run(server, seededPicks(round), 110, happened);
      await server.stop();
    }
    expect(
      acts.filter((act) => !happened.has(act)),
      "acts that never changed anything",
    ).toEqual([]);
  });
});
