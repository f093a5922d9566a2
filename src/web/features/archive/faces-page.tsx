import type { VNode } from "preact";
import type { FaceCounts } from "../../../api/archive.ts";
import { counted } from "../../../core/lists.ts";
import { type Evenness, evenness } from "../../../dice/evenness.ts";
import { withQuery } from "../../nav/addresses.ts";
import { go, type PageProps } from "../../nav/router.ts";
import { Loaded, useLoad } from "../../net/load.tsx";
import { ArchiveNav } from "../../parts/archive-nav.tsx";
import { Field, Form } from "../../ui/form.tsx";
import { usePage } from "../../ui/page.ts";
import { isolated } from "../../ui/text.tsx";

function inPlainWords({ p, rollsNeeded }: Evenness): string {
  if (p === null) return `Too few rolls to tell. The test needs at least ${rollsNeeded}.`;
  const often = `A fair die is at least this uneven about ${Math.round(p * 100)} times in 100.`;
  if (p >= 0.05) return `Nothing unusual. ${often}`;
  if (p >= 0.01) return `A little uneven, as luck sometimes is. ${often}`;
  const rarely =
    p < 1e-6
      ? "less than once in a million times"
      : `about once in ${Number((1 / p).toPrecision(1)).toLocaleString("en")} times`;
  return `Unusual. A fair die is this uneven ${rarely}. Among many players and dice that is bound to happen to someone, so see whether it lasts.`;
}

function FaceChart({ sides, counts }: FaceCounts["dice"][number]): VNode {
  const test = evenness(counts);
  const expected = test.rolls / sides;
  const top = Math.max(...counts, expected);
  const width = 300 / sides;
  const height = (count: number): number => (count / top) * 96;
  return (
    <section class="card">
      <h2>
        d{sides} <span class="soft small">{counted(test.rolls, "roll")}</span>
      </h2>
      <svg
        class="chart"
        viewBox="0 0 300 116"
        role="img"
        aria-label={`How often each face of the d${sides} came up. The figures follow.`}
      >
        {counts.map((count, index) => (
          <g key={index}>
            <rect
              x={(index + 0.12) * width}
              y={100 - height(count)}
              width={width * 0.76}
              height={height(count)}
              rx="1.5"
              fill="var(--accent)"
            />
            {(sides <= 20 || index % 10 === 4) && (
              <text x={(index + 0.5) * width} y="113" text-anchor="middle">
                {index + 1}
              </text>
            )}
          </g>
        ))}
        <path d={`M0 ${100 - height(expected)}h300`} stroke="var(--card)" stroke-width="3" />
        <path d={`M0 ${100 - height(expected)}h300`} stroke="var(--ink)" stroke-dasharray="5 3" />
      </svg>
      <p>{inPlainWords(test)}</p>
      <details>
        <summary class="small">Show the figures</summary>
        <p class="small">
          The dashed line is the {expected.toFixed(1)} expected of each face. Chi-square is {test.chiSquare.toFixed(2)}{" "}
          with {counted(sides - 1, "degree")} of freedom
          {test.p !== null && `, so p = ${test.p.toFixed(4)}`}. The counts:{" "}
          {counts.map((count, index) => `${index + 1} came up ${counted(count, "time")}`).join("; ")}.
        </p>
      </details>
    </section>
  );
}

export function FacesPage({ query }: PageProps): VNode {
  const load = useLoad<FaceCounts>(withQuery("/faces", { player: query.get("player") }));
  const name = load.data?.player?.name;
  usePage("Are the dice even?");
  return (
    <div class="page">
      <h1 class="wraps">Are {name ? `${isolated(name)}'s` : "the"} dice even?</h1>
      <ArchiveNav />
      <div class="card">
        <Form submit="Show" onSubmit={({ player }) => go(withQuery("/archives/faces", { player: player?.trim() }))}>
          <Field
            label="Player"
            hint="Leave it empty for the whole server. The dashed line shows what each face should get in the long run."
          >
            <input name="player" defaultValue={name ?? ""} />
          </Field>
        </Form>
      </div>
      <Loaded load={load}>
        {({ dice }) => (
          <div class="columns">
            {dice.length === 0 && <p class="soft">There are no rolls to count yet.</p>}
            {dice.map((die) => die.sides > 1 && <FaceChart key={die.sides} {...die} />)}
          </div>
        )}
      </Loaded>
    </div>
  );
}
