import type { VNode } from "preact";
import { known } from "../net/known.ts";
import { Icon } from "../ui/icon.tsx";
import { muted, toggleSound } from "../ui/sound.ts";

export function Header(): VNode {
  return (
    <header class="site-header">
      <a class="brand" href="/">
        <img src="/icon.svg" alt="" width="32" height="32" />
        Brink
      </a>
      <nav aria-label="Main">
        {known.value?.gm && <a href="/gm">GM's desk</a>}
        <a href="/online">Online</a>
        <button type="button" class="icon-button" aria-label="Sound" aria-pressed={!muted.value} onClick={toggleSound}>
          <Icon name={muted.value ? "muted" : "sound"} />
        </button>
      </nav>
    </header>
  );
}

export function Footer(): VNode {
  return (
    <footer class="site-footer">
      <nav aria-label="More">
        <a href="/archives">Roll Archives</a>
      </nav>
    </footer>
  );
}
