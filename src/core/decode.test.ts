import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { expect, it } from "vitest";
import { decodeText } from "./decode.ts";

const NAMES = {
  "windows-1252": [
    ["Zoë", "Seán", "Siobhán", "Oisín", "Šime O’Neil", "Søren Åberg", "Jürgen Weiß", "Chloë D’Arcy"],
    ["José", "Íñigo", "Begoña", "Óscar", "Úrsula", "Adrián Muñoz", "Raúl Ibáñez", "Álvaro Argüello"],
    ["Zoé", "Éloïse", "Émile", "François", "Théo LEFÈVRE", "Maëlle Lebœuf", "Jérôme Côté", "Anaïs"],
    ["DUPRÉ Marie", "JOSÉ", "CHLOÉ", "NOÉ", "Seán Ó Sé", "ANDRÉ MARTIN", "LÓPEZ", "MUÑOZ"],
  ],
  "windows-1256": [["علي", "سلمى", "كريم", "حسن", "طه", "هدى", "آدم", "رؤى", "محمد عبدالله", "فاطمة الخطيب"]],
};

const utf16 = (text) => Buffer.from(text, "utf16le");
const UNICODE = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => utf16(`\uFEFF${text}`),
  (text) => utf16(`\uFEFF${text}`).swap16(),
  utf16,
  (text) => utf16(text).swap16(),
];

const plainRows = (length) => Array.from({ length }, (_, index) => `Member ${index},3\r\n`).join("");

const sheetsOf = (names) => [
  ...names.flatMap((name) => [
    `Name\n${name}`,
    `Nombre;Nivel\r\n${name};14\r\n`,
    `Name,Level\r\n${plainRows(5)}${name},3\r\n`,
  ]),
  names.map((name) => `${name},3,member@example.org,Registered user,Active\r\n`).join(""),
  `Name,Level\r\n${plainRows(1999)}${names[0]},3\r\n`,
  `Name\tLevel\n${names.map((name) => `${name}\t3\n`.repeat(200)).join("")}`,
];

it.each(Object.entries(NAMES).flatMap(([page, lists]) => lists.map((names) => [names[0], page, names])))(
  "reads short and long lists like %s in %s and in Unicode",
  (_, page, names) => {
    for (const encode of [createSinglebyteEncoder(page), ...UNICODE])
      for (const sheet of sheetsOf(names)) expect(decodeText(encode(sheet))).toBe(sheet);
  },
);

it.each([
  ["\xDA\xE1\xED", "علي"],
  ["\x8Aime O\x92Neil \x80 \xD7", "Šime O’Neil € ×"],
  ["Name\nBM\xE9", "Name\nBMé"],
  ["3\0\n\0", "3\n"],
  ["\xD3scar \xC1lvarez;\xD3\xC1\nBego\xF1a", "Óscar Álvarez;ÓÁ\nBegoña"],
  ["Zo\xE9\nH\xE9l\xE8ne\nFran\xE7ois\nJ\xE9r\xF4me\n\xDA\xE1\xED", "Zoé\nHélène\nFrançois\nJérôme\nعلي"],
  ["JOS\xC9\xA0,3\nZo\xE9,2", "JOSÉ\u00A0,3\nZoé,2"],
  ["", ""],
  ["PK\x03\x04\0\0", "PK\x03\x04\0\0"],
])("reads %j", (bytes, text) => expect(decodeText(Buffer.from(bytes, "latin1"))).toBe(text));
