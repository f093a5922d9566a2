// A pupil in the live lesson.
import { ROUTES } from "../../../api/routes.ts";
import { sumAsked } from "../../../classroom/decide.ts";
import { markAnswer } from "../../../classroom/sums.ts";
import { accepted } from "../../base/problems.ts";
import { perMinute } from "../../http/rate-limits.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { heldBy, keepPupils, pupilIn } from "./keys.ts";

/** A whole school behind one address chooses within the same few seconds, again and again. */
export const CHOOSING = { rateLimit: perMinute(30_000) };

export function pupilRoutes(app: App, services: Services): void {
  const { classes, sockets } = services;

  serve(app, ROUTES.readAsPupil, CHOOSING, async (request) => {
    const live = await classes.open(request.params.id);
    const view = heldBy(request, live.state)[0] ? live.views.pupil(pupilIn(request, live).pupil) : null;
    return { typedNames: live.state.switches.typedNames, view };
  });

  serve(app, ROUTES.arrive, CHOOSING, async (request, reply) => {
    const live = await classes.open(request.params.id);
    const held = pupilIn(request, live, request.body.pupil);
    await live.act({ act: "arrive", pupil: held.pupil.id }, held.guard);
    // Each lesson renews the cookies, for a class that is kept from year to year.
    keepPupils(reply, services, live, heldBy(request, live.state)[0] ?? null);
    return live.views.pupil(held.pupil);
  });

  serve(app, ROUTES.choose, CHOOSING, async (request) => {
    const live = await classes.open(request.params.id);
    const { pupil, guard } = pupilIn(request, live, request.body.pupil);
    await live.act({ ...request.body, act: "choose", pupil: pupil.id }, guard);
    return live.views.pupil(pupil);
  });

  serve(app, ROUTES.answerSum, CHOOSING, async (request) => {
    const live = await classes.open(request.params.id);
    const { answer: meant, beat } = request.body;
    const { pupil, guard } = pupilIn(request, live, request.body.pupil);
    return live.write(guard, async ({ state, act }) => {
      const { slip } = markAnswer(state.rules, accepted(sumAsked(state, pupil.id, beat)), meant);
      await act({ act: "answer", pupil: pupil.id, meant, beat });
      return { right: slip === null, slip };
    });
  });

  serve(
    app,
    ROUTES.followAsPupil,
    {
      async preHandler(request) {
        await sockets.checkRoom(request);
        pupilIn(request, await classes.open(request.params.id));
      },
    },
    (socket, request) => {
      const live = classes.opened(request.params.id);
      const { pupil, guard } = pupilIn(request, live);
      live.watch(sockets.open(socket, request), pupil.id, guard);
    },
  );
}
