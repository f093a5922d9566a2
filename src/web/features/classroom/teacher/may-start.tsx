import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { message } from "../../../../core/message.ts";
import { say } from "../../../ui/language.tsx";
import { siteKind } from "../../../ui/site.ts";

/** Until the server has said, a class is offered, and an attempt tells what is wrong. */
export const mayStart = signal(true);

export function NoNewClass(): VNode {
  return <p>{say(siteKind() === "community" ? message("no-new-classes") : message("not-invited"))}</p>;
}
