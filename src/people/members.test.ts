import { expect, it } from "vitest";
import { inEnglish } from "../words/english.ts";
import { readMembers } from "./members.ts";

const read = (text) => {
  const { value, error } = readMembers(text);
  return value?.map(({ name, level }) => [name, level]) ?? inEnglish(error.why);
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

it("takes a lone column of names whole", () => {
  expect(read('Name\nLee, Ann\n"O""Neil"\nA;B')).toEqual([
    ["Lee, Ann", null],
    ['O"Neil', null],
    ["A;B", null],
  ]);
});

it.each([
  ["Ann,3\nBen,4", /needs a row of headings/],
  ["name,level\n\n", /no members/],
  ['name,level\n"Ann,3\nBen,4', /never closed/],
  ["PK\u0003\u0004\0\0", /Save the sheet as CSV/],
  ["name,name\nA,B", /^Row 1: Two columns/],
  ["Title\n\nname,level\nAnn,3\n,4\nBen,-1\nCy,2.5\nDi,many", /^Row 5: .* Row 6: .* Row 7: .* Row 8: .*many/],
  ["name,level\nLee, Ann,3", /^Row 2: It has more cells/],
  ['name;level\nAnn;"1,000"', /^Row 2: /],
  ["name,level\nAnn,3\nANN,4", /^Row 3: .*also in row 2/],
  ["name,level\nAnn,3\nBen,4\nTotal,7\n", /^Row 4: .*row of sums/],
  ["name\nOracle (bot)", /^Row 2: .*kept/],
  [`name\n${Array.from({ length: 2001 }, (_, index) => `M${index}`).join("\n")}`, /2,000 members/],
])("names the fault in sheet %#", (text, fault) => expect(read(text)).toMatch(fault));
