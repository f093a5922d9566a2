import type { VNode } from "preact";
import type { FaceCounts } from "../../../api/archive.ts";
import { named, sentences, type Words } from "../../../core/message.ts";
import { type Evenness, evenness } from "../../../dice/evenness.ts";
import { to, withQuery } from "../../nav/addresses.ts";
import { go, type PageProps } from "../../nav/router.ts";
import { api } from "../../net/addresses.ts";
import { Loaded, useLoad } from "../../net/load.tsx";
import { ArchiveNav } from "../../parts/archive-nav.tsx";
import { DiceNotation } from "../../parts/dice-notation.tsx";
import { siteMood } from "../../parts/site-mood.ts";
import { shownName } from "../../parts/stored-words.ts";
import { Field } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { msg, rich, say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { fixed } from "../../ui/text.tsx";

function tellEvenness({ p, rollsNeeded }: Evenness): Words {
  if (p === null) return msg("Too few rolls to tell. The test needs at least {rollsNeeded}.", { rollsNeeded });
  const often = msg("A fair die is at least this uneven about {times, plural, one {# time} other {# times}} in 100.", {
    times: Math.round(p * 100),
  });
  if (p >= 0.05) return sentences(msg("Nothing unusual."), often);
  if (p >= 0.01) return sentences(msg("A little uneven, as luck sometimes is."), often);
  return sentences(
    p < 1e-6
      ? msg("Unusual. A fair die is this uneven less than once in a million times.")
      : msg("Unusual. A fair die is this uneven about once in {times, plural, one {# time} other {# times}}.", {
          times: Number((1 / p).toPrecision(1)),
        }),
    msg("Among many players and dice that is bound to happen to someone, so see whether it lasts."),
  );
}

function tellFigures({ rolls, chiSquare, p }: Evenness, counts: readonly number[]): Words {
  const test = { chiSquare: fixed(chiSquare, 2), degrees: counts.length - 1 };
  return sentences(
    msg("The dashed line is the {expected} expected of each face.", { expected: fixed(rolls / counts.length, 1) }),
    p === null
      ? msg("Chi-square is {chiSquare} with {degrees, plural, one {# degree} other {# degrees}} of freedom.", test)
      : msg(
          "Chi-square is {chiSquare} with {degrees, plural, one {# degree} other {# degrees}} of freedom, so p = {p}.",
          { ...test, p: fixed(p, 4) },
        ),
    msg("The counts:"),
    ...counts.map((count, index) =>
      index + 1 < counts.length
        ? msg("{face} came up {count, plural, one {# time} other {# times}};", { face: index + 1, count })
        : msg("{face} came up {count, plural, one {# time} other {# times}}.", { face: index + 1, count }),
    ),
  );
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
        <DiceNotation dice={`d${sides}`} />{" "}
        <span class="soft small">{t("{rolls, plural, one {# roll} other {# rolls}}", { rolls: test.rolls })}</span>
      </h2>
      <svg
        class="chart"
        viewBox="0 0 300 116"
        role="img"
        aria-label={t("How often each face of the d{sides} came up. The figures follow.", { sides })}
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
                {say(index + 1)}
              </text>
            )}
          </g>
        ))}
        <path d={`M0 ${100 - height(expected)}h300`} stroke="var(--card)" stroke-width="3" />
        <path d={`M0 ${100 - height(expected)}h300`} stroke="var(--ink)" stroke-dasharray="5 3" />
      </svg>
      <p>{say(tellEvenness(test))}</p>
      <details>
        <summary class="small">{t("Show the figures")}</summary>
        <p class="small">{say(tellFigures(test, counts))}</p>
      </details>
    </section>
  );
}

export function FacesPage({ query }: PageProps): VNode {
  const load = useLoad(api("/faces", { player: query.get("player") }));
  const owner = load.data?.player;
  usePage(t("Are the dice even?"), siteMood());
  return (
    <div class="page">
      <h1 class="wraps">
        {owner ? rich("Are {player}'s dice even?", { player: named(shownName(owner)) }) : t("Are the dice even?")}
      </h1>
      <ArchiveNav />
      <div class="card">
        <Form submit={t("Show")} onSubmit={({ player }) => go(withQuery(to("faces"), { player: player?.trim() }))}>
          <Field
            label={t("Player")}
            hint={t(
              "Leave it empty for the whole server. The dashed line shows what each face should get in the long run.",
            )}
          >
            <input name="player" defaultValue={owner?.name ?? ""} />
          </Field>
        </Form>
      </div>
      <Loaded load={load}>
        {({ dice }) => (
          <div class="columns">
            {dice.length === 0 && <p class="soft">{t("There are no rolls to count yet.")}</p>}
            {dice.map((die) => die.sides > 1 && <FaceChart key={die.sides} {...die} />)}
          </div>
        )}
      </Loaded>
    </div>
  );
}
