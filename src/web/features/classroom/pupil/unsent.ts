// A pupil's choices and answers, kept on the device until the server has taken or refused them. Each names its pupil,
// so whoever next opens a pupil's page here can send it, and it still counts for the one who made it.
import type { ParamsOf } from "../../../../api/pages.ts";
import type { AnswerAt, BodyAt } from "../../../net/addresses.ts";
import { post } from "../../../net/api.ts";
import { deliver } from "../../../net/outbox.ts";
import { freshSalt } from "../../../ui/random.ts";
import { forget, recall, remember, storedKeys } from "../../../ui/storage.ts";

/** Each is safe to send twice, and is refused once its roll or step has passed. */
type WorkPath =
  | "/classes/:id/pupil"
  | "/classes/:id/pupil/sums"
  | "/classes/:id/pupil/pair/moves"
  | "/classes/:id/pupil/pair/sums"
  | "/classes/:id/homework/:lesson/steps"
  | "/classes/:id/homework/:lesson/sums";

type Request<Path extends WorkPath> = [path: Path, params: ParamsOf<Path>, body: BodyAt<Path> & { pupil: number }];

const PREFIX = "unsent:";

/** The keys of those that this tab is sending. */
const inHand = new Set<string>();

const storedInOrder = (): string[] =>
  storedKeys()
    .filter((key) => key.startsWith(PREFIX))
    .sort();

function send<Answer>(key: string, request: () => Promise<Answer>): Promise<Answer> {
  inHand.add(key);
  return deliver(request).finally(() => {
    forget(key);
    inHand.delete(key);
  });
}

export function sendWork<Path extends WorkPath>(...request: Request<Path>): Promise<AnswerAt<"POST", Path>> {
  // Not by the clock, which may be set back.
  const place = Number(storedInOrder().at(-1)?.split(":")[1] ?? 0) + 1;
  const key = `${PREFIX}${String(place).padStart(9, "0")}:${freshSalt()}`;
  remember(key, request);
  return send(key, () => post(...request));
}

/** Sends what a reload or a closed page left behind. Undefined if there is nothing. */
export function sendLeftWork(): Promise<unknown> | undefined {
  const left = storedInOrder().filter((key) => !inHand.has(key));
  const resend = async (key: string): Promise<unknown> => {
    // Another tab may have sent it meanwhile, and a changed mind after it.
    const request = recall(key);
    return Array.isArray(request) && post(...(request as Request<WorkPath>));
  };
  return left.length > 0 ? Promise.allSettled(left.map((key) => send(key, () => resend(key)))) : undefined;
}
