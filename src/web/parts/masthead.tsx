import { site } from "../ui/site.ts";
import "./archive.css";
import type { ComponentChildren, VNode } from "preact";
import { AnyDie } from "./any-die.tsx";

export function Masthead({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="masthead">
      <div>
        <h1>{title}</h1>
        {children}
      </div>
      <div class="thrown">
        <AnyDie sides={6} face={5} />
        {site.value.kind === "school" ? <AnyDie sides={6} face={3} /> : <AnyDie sides={11} face={11} />}
      </div>
    </div>
  );
}
