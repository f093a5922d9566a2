// Refusals that ordinary play never reaches: at a limit, or in a race.
import { expect, it } from "vitest";
import { range } from "../../src/core/lists.ts";
import { MAX_INVITED_TEACHERS } from "../../src/store/teacher-invitations.ts";
import { MAX_RUNNING } from "../../src/store/tournaments.ts";
import { classOn } from "../support/classes.ts";
import { codeOf, communityOn } from "../support/community.ts";
import { onEachStore } from "../support/server.ts";
import { inviteTeachers } from "../support/teachers.ts";

onEachStore((start) => {
  it("refuses one tournament or invited teacher too many", async () => {
    const { server, gm } = await communityOn(await start());
    const open = () => server.attempt("/tournaments", { name: "Cup", rounds: 2, clock: 60 }, gm);
    for (const _ of range(MAX_RUNNING)) expect(await open()).toBe("200");
    expect(await open()).toBe("409 too-many-tournaments");
    await inviteTeachers(server.store.db, MAX_INVITED_TEACHERS - 1);
    const invite = (name) => server.attempt("/gm/teachers", { name }, gm);
    expect([await invite("Ms Lee"), await invite("Mr Roy")]).toEqual(["200", "409 too-many-teachers"]);
  });

  it("tells a GM who answers a request that was withdrawn meanwhile", async () => {
    const { server, gm } = await communityOn(await start());
    const link = codeOf((await server.post("/gm/join-link", { days: 1, places: 1 }, gm)).link);
    const request = await server.post("/joining/requests", { ...link, who: { name: "Ann" } });
    const [{ id }] = (await server.get("/gm/desk", gm)).joiners;
    await server.post("/joining/requests/deletion", request);
    expect(await server.attempt(`/gm/join-requests/${id}/answer`, { confirm: true }, gm)).toBe("404 request-ended");
  });

  it("lets one of several who use a link at once sign in", async () => {
    const { server, linkFor, tryLink } = await communityOn(await start());
    const link = await linkFor(await server.player());
    const answers = await Promise.all(range(8).map(() => tryLink(link)));
    expect(answers.sort()).toEqual(["200", ...Array(7).fill("404 link-used")]);
  });

  it("refuses a face that the die lacks, and pairs from a desk that is out of date", async () => {
    const { server, path, teacher, step } = await classOn(await start(), ["Ann", "Ben"]);
    const teach = (command) => server.attempt(`${path}/teacher`, command, teacher);
    expect(await teach({ act: "roll", beat: 0, face: 7 })).toBe("400 unknown-move");
    await step("roll");
    expect(await teach({ act: "pair", beat: 0, pairs: [[0, 1]] })).toBe("409 stale-beat");
  });
});
