import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../ui/announcer.tsx";
import { Icon } from "../../ui/icon.tsx";

const WARNING_SECONDS = 10;

function inUnits(seconds: number): string {
  if (seconds <= 90) return `${seconds}s`;
  if (seconds <= 5400) return `${Math.round(seconds / 60)}m`;
  const hours = Math.round(seconds / 3600);
  return hours <= 48 ? `${hours}h` : `${Math.floor(hours / 24)}d ${hours % 24}h`;
}

export function TurnClock({ deadline, mine }: { deadline: number; mine: boolean }): VNode {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.round((deadline - Date.now()) / 1000));
  const urgent = seconds <= WARNING_SECONDS;
  useEffect(() => {
    if (urgent && mine) announce(`${seconds} seconds left.`);
  }, [urgent, mine]);
  return (
    <span class={urgent ? "tag bright" : "tag"} role="timer">
      <Icon name="clock" /> {inUnits(seconds)}
      <span class="unseen"> left for this turn</span>
    </span>
  );
}
