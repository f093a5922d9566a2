import type { VNode } from "preact";
import { known } from "../net/known.ts";
import { Icon } from "../ui/icon.tsx";
import { muted, toggleSound } from "../ui/sound.ts";
import { wanted } from "../ui/wanted.ts";

function Badge({ count }: { count: number }): VNode | null {
  return count > 0 ? (
    <span class="tag bright">
      {count}
      <span class="unseen"> waiting for you</span>
    </span>
  ) : null;
}

export function Header(): VNode {
  const { turns, offers, closings, calls, approvals } = wanted.value;
  return (
    <header class="site-header">
      <a class="brand" href="/">
        <img src="/icon.svg" alt="" width="32" height="32" />
        Brink
      </a>
      <nav aria-label="Main">
        {known.value?.gm || known.value?.gmWithheld ? (
          <a href="/gm">
            GM's desk <Badge count={calls + approvals} />
          </a>
        ) : (
          <a href="/classroom">Classroom</a>
        )}
        <a href="/online">
          Online <Badge count={turns.length + offers.length + closings.length} />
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
