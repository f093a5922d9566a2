// A pupil in the live lesson.

import { ROUTES } from "../../../api/routes.ts";
import { isHere } from "../../../classroom/attendance.ts";
import { sumAsked } from "../../../classroom/decide.ts";
import { pairSumAsked } from "../../../classroom/pair-commands.ts";
import { pairOf, pairsAt } from "../../../classroom/pairs.ts";
import { markAnswer } from "../../../classroom/sums.ts";
import { at } from "../../../core/lists.ts";
import { accepted, Problem } from "../../base/problems.ts";
import { refuseIfAmbiguous, rememberPupil } from "../../http/class-callers.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";

export const STORING = { checkedOnWrite: true } as const;

export function pupilRoutes(app: App, services: Services): void {
  const { sockets, now } = services;

  serve(app, ROUTES.readAsPupil, {}, (request) => {
    const { live, me } = request.caller;
    refuseIfAmbiguous(request, request.query.pupil);
    if (!me && request.query.pupil !== undefined) throw new Problem(401, "not-joined");
    if (me?.removed) throw new Problem(403, "removed");
    return { typedNames: live.state.switches.typedNames, view: me ? live.views.pupil(me.id) : null };
  });

  serve(app, ROUTES.arrive, STORING, async (request, reply) => {
    const { live, pupil, token } = request.caller;
    await live.act(request.caller, { act: "arrive", pupil: pupil.id });
    // Each lesson renews the cookie, for a class that is kept from year to year.
    rememberPupil(reply, services, live, pupil.id, token);
    return live.views.pupil(pupil.id);
  });

  serve(app, ROUTES.depart, STORING, async (request) => {
    const { live, pupil } = request.caller;
    await live.act(request.caller, { act: "leave", pupil: pupil.id });
    return {};
  });

  serve(app, ROUTES.choose, STORING, async (request) => {
    const { live, pupil } = request.caller;
    await live.write(request.caller, async ({ act }) => {
      // A choice shows that they are here. If it is refused, neither is stored.
      await act({ act: "arrive", pupil: pupil.id });
      await act({ ...request.body, act: "choose", pupil: pupil.id });
    });
    return live.views.pupil(pupil.id);
  });

  serve(app, ROUTES.answerSum, STORING, async (request) => {
    const { live, pupil } = request.caller;
    const { answer: meant, beat } = request.body;
    return live.write(request.caller, async ({ state, act }) => {
      const { slip } = markAnswer(state.rules, accepted(sumAsked(state, pupil.id, beat)), meant);
      await act({ act: "answer", pupil: pupil.id, meant, beat });
      return { right: slip === null, slip };
    });
  });

  serve(app, ROUTES.moveInPair, STORING, async (request) => {
    const { live, pupil } = request.caller;
    await live.write(request.caller, async ({ state, act }) => {
      // A partner who is here stays so, though their own device lies idle.
      for (const id of pairOf(pairsAt(state, now()), pupil.id)?.pupils ?? [])
        if (id === pupil.id || isHere(at(state.pupils, id), now())) await act({ act: "arrive", pupil: id });
      await act({ ...request.body, act: "pair-move", pupil: pupil.id });
    });
    return live.views.pupil(pupil.id);
  });

  serve(app, ROUTES.answerPairSum, STORING, async (request) => {
    const { live, pupil } = request.caller;
    const { answer: meant, game, step } = request.body;
    const command = { act: "pair-answer", pupil: pupil.id, game, step, meant } as const;
    return live.write(request.caller, async ({ state, act }) => {
      const { slip } = markAnswer(state.rules, accepted(pairSumAsked(state, command, now())).asked, meant);
      await act(command);
      return { right: slip === null, slip };
    });
  });

  serve(app, ROUTES.followAsPupil, { preHandler: sockets.checkQuota }, (socket, request) => {
    const { live, pupil } = request.caller;
    live.watch(request.caller, sockets.open(socket, request), (views) => views.pupil(pupil.id));
  });
}
