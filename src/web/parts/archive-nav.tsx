import "./archive.css";
import type { VNode } from "preact";
import { route } from "../nav/router.ts";

const TABS = [
  ["/archives", "Rolls"],
  ["/archives/faces", "Faces"],
  ["/verify", "Check a record"],
  ["/gm/log", "GMs' log"],
];

export function ArchiveNav(): VNode {
  return (
    <nav class="row tabs" aria-label="Archives">
      {TABS.map(([path, name]) => (
        <a key={path} href={path} aria-current={route.value.url.pathname === path ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
