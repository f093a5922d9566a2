// Random pair play, with one rule: a sum counts once, for the child whose turn it was, on whichever device.
import { expect, it } from "vitest";
import { parseMoves } from "../../src/games/notation.ts";
import { target100 } from "../../src/games/target-100/referee.ts";
import { classOn } from "../support/classes.ts";
import { effort, seededPicks } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  it("keeps each child's sums theirs, under random pairs, devices, lost answers, erasures and restarts", async () => {
    const server = await start({ rateLimit: false });
    const { pick, below } = seededPicks();
    // The dice are real, so what they bear on must not change which acts are picked.
    const plan = seededPicks(1);
    const unmet = new Set(["turn", "pair", "end", "erase"]);

    for (let count = 0; count < effort(2, 40); count++) {
      const made = await classOn(server, ["Ann", "Ben", "Cy", "Dee", "Eve"], { rolls: 2, target: 200 });
      const { path, teacher, pupils: keys, teach, step } = made;
      await teach({ act: "switch", switches: { adding: true } });
      let pupils = (await made.report()).map(({ id, name }) => ({ id, name, sums: 0, rightFirstTime: 0 }));
      let isPaired = false;
      const watcher = await server.socket(`${path}/stuck/live`, teacher);

      /** One time in four the answer is lost, and the request is sent again. */
      async function send(device, route, body) {
        const answer = await server.post(`${path}/pupil/pair/${route}`, body, keys[device]);
        if (below(4) === 0) await server.attempt(`${path}/pupil/pair/${route}`, body, keys[device]);
        return answer;
      }
      function boardOf({ pair, rules }) {
        const { steps, position } = parseMoves(target100(rules), pair.moves).value;
        return { at: { game: pair.game, step: steps.length }, position, names: pair.names };
      }

      const acts = {
        async turn({ id }) {
          const { view } = await server.get(`${path}/pupil`, keys[id]);
          expect(view.inPairs).toBe(isPaired);
          if (!view.pair) return false;
          const before = boardOf(view);
          if (before.position.toMove === null) return send(id, "moves", { ...before.at, move: "again" });
          const { at, position, names } = boardOf(await send(id, "moves", { ...before.at, move: "roll" }));
          await send(id, "moves", { ...at, move: "x10" });
          const child = pupils.find(({ name }) => name === names[position.toMove]);
          const [total, error] = [position.hands[position.toMove].total + 10 * position.face, below(2)];
          for (const answer of new Set([total + error, total])) {
            const { right } = await send(id, "sums", { ...at, answer: String(answer) });
            const { stuck } = await server.get(`${path}/stuck`, teacher);
            expect([right, stuck.map(({ pupil }) => pupil)]).toEqual(
              answer === total ? [true, []] : [false, [child.id]],
            );
            if (!right && watcher.socket.readyState === watcher.socket.OPEN)
              await watcher.next(({ view: seen }) => seen?.stuck[0]?.answers[0].answer === answer);
          }
          Object.assign(child, { sums: child.sums + 1, rightFirstTime: child.rightFirstTime + 1 - error });
          return true;
        },
        async pair() {
          const waiting = pupils.map(({ id }) => id);
          const pairs = [];
          while (waiting.length > 0) pairs.push([1, 2].flatMap(() => waiting.splice(below(waiting.length || 1), 1)));
          isPaired = true;
          return step("pair", { pairs });
        },
        async end() {
          if (!isPaired) return false;
          isPaired = false;
          return step(pick(["end-pairs", "next-lesson"]));
        },
        async erase({ id }) {
          if (pupils.length === 3) return false;
          pupils = pupils.filter((pupil) => pupil.id !== id);
          return teach({ act: "erase", pupil: id });
        },
        restart: () => server.restart(),
      };
      const names = [...Object.keys(acts), "pair", "pair", "erase", ...Array(20).fill("turn")];

      await acts.pair();
      for (let steps = 0; steps < 60; steps++) {
        const name = plan.pick(names);
        if (await acts[name](pick(pupils))) unmet.delete(name);
        if (name !== "turn" || steps === 59) expect(await made.report()).toMatchObject(pupils);
      }
      watcher.socket.close();
      server.traffic.length = 0;
    }
    expect([...unmet]).toEqual([]);
  });
});
