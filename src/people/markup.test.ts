import { expect, it } from "vitest";
import { escapeBbcode, escapeHtml, escapeMarkdown } from "./markup.ts";

it("keeps a name as text in a post or a page", () => {
  expect(escapeBbcode("[/b][img]x[/img]")).toBe("［/b］［img］x［/img］");
  expect(escapeMarkdown("**[a](b)** <i>")).toBe("\\*\\*\\[a\\](b)\\*\\* \\<i\\>");
  expect(escapeMarkdown("@everyone http://a.test")).not.toMatch(/@e|:\//);
  expect(escapeHtml('"><i>&')).toBe("&#34;&#62;&#60;i&#62;&#38;");
});

it.each([
  "evil.com/win",
  "discord.gg/abc",
  "WWW.evil.test",
  "пример.рф",
  "evil。com",
  "a1.2b.io",
  "10.0.0.1/x",
  "//evil",
  "ann@evil.com",
])("leaves no address in %s, and nothing to see", (name) => {
  for (const escaped of [escapeMarkdown(name), escapeBbcode(name)]) {
    expect(escaped).not.toMatch(/[.。]\p{L}|www\.|\d\.\d+\.\d|\/\/|\w@|@\w/iu);
    expect(escaped.replaceAll("\u200B", "")).toBe(name);
  }
});

it("leaves moves, decimals and sentences as they are", () => {
  const line = "Target 9.9. Moves: 4x0.1 3x1 6x0.25 out:1.";
  expect([escapeMarkdown(line), escapeBbcode(line)]).toEqual([line, line]);
});
