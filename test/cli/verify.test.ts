import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { verify } from "../../src/index.ts";
import { scratch } from "../support/folders.ts";
import { brink, ServerProcess } from "../support/process.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}.json`, import.meta.url), "utf8");
const plain = fixture("target-100");
const disputed = fixture("darkhound-jack");

function tampered(text, change) {
  const record = JSON.parse(text);
  change(
    record,
    record.interventions.find(({ type }) => type === "voided"),
  );
  return verify(record).error?.message;
}

it.each([
  ["a byte-order mark and CRLF", Buffer.from(`\uFEFF${plain.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\uFEFF${plain}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${plain}`, "utf16le").swap16()],
  ["UTF-16 with no mark", Buffer.from(plain, "utf16le")],
  ["Windows-1252", Buffer.from(plain, "latin1")],
  ["a forum's code block", `[code]${plain.replaceAll("  ", "\u00A0\u00A0")}[/code]`],
])("reads a record saved with %s", (_, saved) => {
  expect(verify(saved)).toEqual(verify(plain));
  expect(verify(saved).value.summary).toContain("Zoë");
});

it("needs only the core fields", () => {
  const { format, game, players, moves, winners, commitment, salts, rolls } = JSON.parse(plain);
  const bare = rolls.map(({ link, face }) => ({ link, face }));
  expect(verify({ format, game, players, moves, winners, commitment, salts, rolls: bare }).ok).toBe(true);
});

it.each([
  [
    plain,
    (record) => Object.assign(record.rolls[2], { face: (record.rolls[2].face % 6) + 1 }),
    "Roll 3 does not hold: its link gives",
  ],
  [plain, (record) => record.rolls.splice(4, 1), "Roll 5 does not hold: its link does not hash"],
  [plain, (record) => record.rolls.pop(), "are recorded"],
  [plain, (record) => record.salts.push("extra"), "3 salts for 2 seats"],
  [plain, (record) => record.salts.reverse(), "does not hold"],
  [plain, (record) => Object.assign(record, { salts: [record.salts.join()] }), "Salt 1"],
  [plain, (record) => Object.assign(record, { commitment: "0".repeat(64) }), "Roll 1 does not hold"],
  [
    plain,
    (record) => Object.assign(record, { moves: record.moves.replace(/^\d/, (face) => (face % 6) + 1) }),
    "but the moves have",
  ],
  [plain, (record) => Object.assign(record, { moves: "7x1" }), "break the rules"],
  [plain, (record) => Object.assign(record, { winners: [0, 1] }), "but the record says seat 0 and seat 1"],
  [plain, (record) => Object.assign(record, { status: "playing" }), "status"],
  [plain, (record) => record.players.pop(), "names 1"],
  [plain, (record) => Object.assign(record.rolls[0], { seat: 1 }), "belongs to seat 0"],
  [plain, (record) => Object.assign(record.rolls[0], { voided: true }), "marked as voided, but was not"],
  [plain, (record) => Object.assign(record, { rolls: [{}] }), '"rolls.0.link" is missing'],
  [plain, (record) => Object.assign(record, { format: "brink/9" }), "unknown to this version"],
  [disputed, (record) => Object.assign(record, { interventions: [] }), "Roll "],
  [disputed, (_, voiding) => Object.assign(voiding, { round: 9 }), "neither the current round nor the last"],
  [disputed, (record) => Object.assign(record, { moves: "1 1 1" }), "change what stood after void 1"],
])("names the first fault (%#)", (text, change, fault) => {
  expect(verify(text).ok).toBe(true);
  expect(tampered(text, change)).toContain(fault);
});

it("takes an act of a later version for no fault, and passes nothing for its sake", () => {
  const file = join(scratch(), "record.json");
  writeFileSync(file, disputed.replace(/"type": "voided"/, '"type": "from-the-future"'));
  expect(brink(["verify", file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unknown to this version"),
  });
  const harmless = { ...JSON.parse(plain), interventions: [{ type: "from-the-future" }] };
  expect(verify(harmless).ok).toBe(true);
  const signed = JSON.parse(readFileSync("test/fixtures/release-2/record.json", "utf8"));
  expect(verify({ ...signed, winners: [9], interventions: harmless.interventions }).error.code).toBe("bad-signature");
});

it("exits 0, 1 or 2, and keeps control characters out of the terminal", () => {
  const run = (content) => {
    const file = join(scratch(), "record.json");
    writeFileSync(file, content);
    return brink(["verify", file]);
  };
  const named = run(plain.replace("Zoë", "\\u001b[2J"));
  expect(named).toMatchObject({ status: 0, stdout: expect.stringContaining("Verified") });
  expect(named.stdout).not.toContain("\u001b");
  expect(run(plain.replace(/"face": \d/, '"face": 9'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Roll 1"),
  });
  expect(run(plain.slice(0, 500))).toMatchObject({ status: 2, stderr: expect.stringContaining("cut short") });
  expect(run(" ".repeat(2_000_001))).toMatchObject({ status: 2, stderr: expect.stringContaining("2 MB") });
  expect(brink(["verify", "missing.json"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no such file"),
  });
});

it("checks the link of a table's page or a roll's", async () => {
  const server = await new ServerProcess(["--data", scratch()]).start();
  onTestFinished(() => server.stop());
  const players = await server.players(2);
  const { id } = await server.moves(await server.seated({ game: "target-100" }, players), players, "roll");
  await server.post("/rolls", { dice: "d1+1", salt: "a" }, players[0]);
  expect(brink(["verify", `${server.url}/tables/${id}/replay`]).stdout).toContain("1 roll:");
  expect(brink(["verify", `${server.url}/players/${players[0].id}/rolls/1`]).stdout).toContain("d1+1 gives 2");
  expect(brink(["verify", `${server.url}/tables/none`]).status).toBe(2);
});

it("refuses a record past two megabytes, however sound", () => {
  expect(verify(plain + " ".repeat(2_000_000)).error.code).toBe("unreadable");
});
