import type { VNode } from "preact";
import { escapeBbcode, escapeMarkdown } from "../../people/markup.ts";
import { inFull } from "../nav/addresses.ts";
import { t } from "./language.tsx";
import { CopyButton } from "./share.tsx";

/** Something to paste into a forum. Every part is plain text. */
export interface Post {
  readonly heading: string;
  readonly lines: readonly string[];
  readonly link: { readonly text: string; readonly path: string };
}

export function ForumCopy({ post: { heading, lines, link } }: { post: Post }): VNode {
  const url = inFull(link.path);
  const bbcode = [`[b]${escapeBbcode(heading)}[/b]`, ...lines.map(escapeBbcode), `[url=${url}]${link.text}[/url]`];
  // Two spaces end a line, and a name that opens one must not start a list.
  const plain = lines.map((line) => escapeMarkdown(line).replace(/^(\d*)([-+.)=])/, "$1\\$2"));
  const markdown = [`**${escapeMarkdown(heading)}**`, ...plain, `[${link.text}](${url})`];
  return (
    <div class="row">
      <CopyButton slim label={t("Copy as BBCode")} text={bbcode.join("\n")} />
      <CopyButton slim label={t("Copy as Markdown")} text={markdown.join("  \n")} />
    </div>
  );
}
