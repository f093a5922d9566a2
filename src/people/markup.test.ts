import { expect, it } from "vitest";
import { escapeBbcode, escapeHtml, escapeMarkdown } from "./markup.ts";

it("keeps a name as text in a post or a page", () => {
  expect(escapeBbcode("[/b][img]x[/img]")).toBe("［/b］［img］x［/img］");
  expect(escapeMarkdown("**[a](b)** <i>")).toBe("\\*\\*\\[a\\](b)\\*\\* \\<i\\>");
  expect(escapeMarkdown("@everyone http://a.test")).not.toMatch(/@e|:\//);
  expect(escapeHtml('"><i>&')).toBe("&#34;&#62;&#60;i&#62;&#38;");
});
