import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../ui/announcer.tsx";
import { Icon } from "../../ui/icon.tsx";
import { rich, t } from "../../ui/language.tsx";

const WARNING_SECONDS = 10;

function inUnits(seconds: number): string {
  if (seconds <= 90) return t("{seconds}s", { seconds });
  if (seconds <= 5400) return t("{minutes}m", { minutes: Math.round(seconds / 60) });
  const hours = Math.round(seconds / 3600);
  return hours <= 48
    ? t("{hours}h", { hours })
    : t("{days}d {hours}h", { days: Math.floor(hours / 24), hours: hours % 24 });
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
    if (urgent && mine) announce(t("{seconds, plural, one {# second} other {# seconds}} left.", { seconds }));
  }, [urgent, mine]);
  return (
    <span class={urgent ? "tag bright" : "tag"} role="timer">
      <Icon name="clock" />{" "}
      {rich("{time}<unseen> left for this turn</unseen>", {
        time: inUnits(seconds),
      })}
    </span>
  );
}
