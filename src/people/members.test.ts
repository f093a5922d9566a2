import { expect, it } from "vitest";
import { message } from "../core/message.ts";
import { inEnglish } from "../words/english.ts";
import { readMembers } from "./members.ts";

const read = (text, choices?) => {
  const { value, error } = readMembers(text, choices);
  return value?.members.map(({ name, level }) => [name, level]) ?? inEnglish(error.why);
};

it.each([
  'name,level\n"Lee, Ann",14\nZoë,\n',
  "\uFEFFName;Level\r\nLee, Ann;14,0\r\nZoë;\r\n;\r\n",
  'sep=;\rLEVEL;"NAME"\r14;"Lee, Ann"\r;Zoe\u0308',
  "Our members, 2026\t\t\n\n#\tUsername\tLvl\n1\t Lee,\u00a0Ann \t١٤\n\t\t\n2\tZoë",
  'Members,,\n,,\nJoined,Level ,Name:\n2020, 14.0, "Lee, Ann"\n2021,,Zoë\nJoined,Level ,Name:\n2020,14,"LEE, ANN"',
  "```csv\r\nname;level\r\nLee, Ann;14\r\nZoë\r\n```\r\n",
  '"Level"; "Name"; "Notes"\n"14"; "Lee, Ann"; "two\nlines"\n""; "Zoë"; ""',
  "Name;Level;Notes (age, town, job, pet)\nLee, Ann;14;\nZoë;;",
  'Name,Level,Notes\n"Lee, Ann",14,"Ace" and "King"\nZoë,,"He said "hi" to me"',
  'Name,Level,W|L|D|A\n\u00a0"Lee, Ann","14" ,1|2|3|4\nZoë,"" ',
  "Name|Level|Notes (age, town, job, pet)\nLee, Ann|14|\nZoë||",
  '"User\nname",Level\n"Lee, Ann",14\nZoë,',
  "Full name|Name|Level (old)|Level\nx|Lee, Ann|1|14\ny|Zoë|2|",
  "Name|Member|Level\nLee, Ann|yes|14\nZoë|no|",
])("reads the same members from %j", (text) =>
  expect(read(text)).toEqual([
    ["Lee, Ann", 14],
    ["Zoë", null],
  ]),
);

it("keeps the quotation marks of a nickname, copied or saved", () => {
  const members = [
    ['"Ace" Lee', 3],
    ['Ng, "Bo"', 4],
  ];
  expect(read('Name\tLevel\n"Ace" Lee\t3\nNg, "Bo"\t4')).toEqual(members);
  expect(read('Name,Level\n"""Ace"" Lee",3\n"Ng, ""Bo""",4')).toEqual(members);
});

it.each(["name,username,level\nSam Smith,mossy,3", "Member #,Name,Level\n17,mossy,3"])(
  "finds the one name in %j",
  (text) => expect(readMembers(text).value.members).toEqual([{ row: 2, name: "mossy", level: 3 }]),
);

it("takes a lone column of names whole", () => {
  expect(read('Name\nLee, Ann\n"O""Neil"\nA;B')).toEqual([
    ["Lee, Ann", null],
    ['O"Neil', null],
    ["A;B", null],
  ]);
});

it.each([
  ["Ann,3\nBen,4", /which row holds the headings.* 1 “Ann”, 2 “3”/],
  ["name,level\n\n", /no members/],
  ['name,level\n"Ann,3\nBen,4', /^Row 2: .*never closed/],
  ["PK\u0003\u0004\0\0", /Save the sheet as CSV/],
  ["Name,Nickname\nAnn,mossy", /which column holds the names/],
  ["Player,Nickname,Level\nmossy,Mo,3", /which column holds the names/],
  ["Name,Player,Level\nSam Smith,mossy,3", /which column holds the names/],
  ["Name (real),Name (forum),Level\nSam Smith,mossy,3", /which column holds the names/],
  ["Name,Login,Level\nmossy,sam@example.com,3", /which column holds the names/],
  ["Name,Username,Level\nSam Smith,,3", /^Row 2/],
  ["Name,Level\nFran?ois,3", /CSV UTF-8/],
  ["Full name\nAnn Lee", /which column holds the names/],
  ["name,name\nA,B", /which column holds the names/],
  ["mossy,3\nPlayer,5\nIda,2", /which row holds the headings/],
  ["First name,Last name\nAnn,Lee", /which column holds the names.* 1 “First name”, 2 “Last name”/],
  ["Name,Forum level\nAnn,3", /which column holds the levels.* 2 “Forum level”/],
  ["Title\n\nname,level\nAnn,3\n,4\nBen,-1\nCy,2.5\nDi,many", /^Row 5: .* Row 6: .* Row 7: .* Row 8: .*many/],
  ["name,level\nLee, Ann,3", /^Row 2: It has more cells/],
  ['name;level\nAnn;"1,000"', /^Row 2: /],
  ["name,level\nAnn,3\nANN,4", /^Row 3: .*also in row 2/],
  ["name,level\nAnn,3\nBen,4\nTotal,7\n", /^Row 4: .*row of sums/],
  ["name\nOracle (bot)", /^Row 2: .*kept/],
  [`name\n${Array.from({ length: 2001 }, (_, index) => `M${index}`).join("\n")}`, /2,000 members/],
])("names the fault in sheet %#", (text, fault) => expect(read(text)).toMatch(fault));

it.each([
  ["Wer,Stufe\nAnn,3", { name: "wer", level: "2" }, [["Ann", 3]]],
  ["Wer,Stufe\nAnn,3", { heading: 1, name: "1" }, [["Ann", null]]],
  ["Name,Status,Banned\nNick,Member,No", {}, [["Nick", null]]],
  ["3,Ann", { heading: 0, name: "2", level: "1" }, [["Ann", 3]]],
  ["Name,Username,Level\nAnn,mossy,x", { name: "Name", level: "none" }, [["Ann", null]]],
  ["Name,Level\nBen,x\nAnn,3\nTotal,3", { skip: [2, 4] }, [["Ann", 3]]],
  ["Wer,Stufe\nAnn,3", { name: "1" }, expect.stringMatching(/which row holds the headings/)],
  ["Name,Level\nAnn,3", { name: "Nmae" }, expect.stringMatching(/which column holds the names/)],
  ["Name,Level\nAnn,3", { level: "3" }, expect.stringMatching(/which column holds the levels/)],
  ["Name,Level\nAnn,3", { heading: 9 }, expect.stringMatching(/which row holds the headings/)],
  ["Name,Level\nAnn,3", { skip: [9] }, expect.stringMatching(/nothing in row 9/)],
])("reads %j with the choices %j", (text, choices, members) => expect(read(text, choices)).toEqual(members));

it("tells of each row and column that it leaves out", () => {
  const { passedOver, columns } = readMembers("Our pack\nName,Posts\nAnn,3\nANN,4").value;
  expect(passedOver.map(({ row, text }) => `${row} ${text}`)).toEqual(["1 Our pack", "4 ANN"]);
  expect(columns).toEqual([
    { number: 1, heading: "Name", use: "name" },
    { number: 2, heading: "Posts", use: null },
  ]);
});

it("says that a sheet of blank lines is empty", () => {
  expect(inEnglish(readMembers(" \n\n \n").error.why)).toBe(inEnglish(message("sheet.empty")));
});
