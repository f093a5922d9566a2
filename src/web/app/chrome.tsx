import type { VNode } from "preact";
import { known } from "../net/known.ts";
import { Icon } from "../ui/icon.tsx";
import { turnsWaiting } from "../ui/page.ts";
import { muted, toggleSound } from "../ui/sound.ts";

export function Header(): VNode {
  return (
    <header class="site-header">
      <a class="brand" href="/">
        <img src="/icon.svg" alt="" width="32" height="32" />
        Brink
      </a>
      <nav aria-label="Main">
        {known.value?.gm ? <a href="/gm">GM's desk</a> : <a href="/classroom">Classroom</a>}
        <a href="/online">
          Online{" "}
          {turnsWaiting.value.length > 0 && (
            <span class="tag bright">
              {turnsWaiting.value.length}
              <span class="unseen"> waiting for your turn</span>
            </span>
          )}
        </a>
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
        <a href="/classroom">House rules</a>
        <a href="/join">Join a class</a>
        <a href="/archives">Roll Archives</a>
        <a href="/roller">Die roller</a>
        <a href="/explore/target-100">Explorer</a>
        <a href="/leaderboard">Leaderboard</a>
        <a href="/account">{known.value ? "My account" : "Sign in"}</a>
      </nav>
    </footer>
  );
}
