import type { VNode } from "preact";

/** A name for use inside a sentence, where right-to-left letters must not reorder the words around them. */
export function isolated(name: string): string {
  return /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u.test(name)
    ? marked(name)
    : name;
}

/** A name for a sentence that `Sentence` will show. */
export function marked(name: string): string {
  return `\u2068${name}\u2069`;
}

/** A sentence whose marked names are set apart, so that they neither reorder it nor get translated with it. */
export function Sentence({ text }: { text: string }): VNode {
  return <>{text.split(/[\u2068\u2069]/).map((part, index) => (index % 2 ? <bdi key={index}>{part}</bdi> : part))}</>;
}

export function When({ time }: { time: string | number }): VNode {
  const date = new Date(time);
  return (
    <time dateTime={date.toISOString()}>
      {date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" })}
    </time>
  );
}
