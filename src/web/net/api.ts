import { PLAYER_HEADER } from "../../api/live.ts";
import type { ParamsOf } from "../../api/pages.ts";
import type { Me } from "../../api/players.ts";
import type { Words } from "../../core/message.ts";
import { nameAfterAccount, noteAccount } from "../device/accounts.ts";
import { changeDevice, personOf, player } from "../device/device.ts";
import { isSomebody } from "../device/guests.ts";
import { canSay, msg, say, t } from "../ui/language.tsx";
import { freshSalt } from "../ui/random.ts";
import { type Address, type AnswerAt, api, apiPath, type BodyAt, type PathFor } from "./addresses.ts";
import { cookie, known, setKnown } from "./known.ts";

const PATIENCE_MS = 15_000;

export const NEEDS_COOKIES = msg("This needs cookies. Allow them for this site and try again.");

/** A refusal from the server, or with status 0 a failure to reach it. Its message is fit to show. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }

  /** The server has said no. After any other failure, the request may have been carried out. */
  get isRefusal(): boolean {
    return (this.status > 0 && this.status < 500) || this.status === 507;
  }
}

/** A problem in this page's language, unless it comes from a newer server than the page has words for. */
export function sayProblem({ why, detail }: { why?: Words; detail: string }): string {
  return why !== undefined && canSay(why) ? say(why) : detail;
}

/** Chromium's `navigator.cookieEnabled` is true even while it blocks them. */
function keepsCookies(): boolean {
  // A name of its own, since another tab may be asking too.
  const probe = `probe-${freshSalt()}=1`;
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API.
  const set = (seconds: number): string => (document.cookie = `${probe}; max-age=${seconds}; samesite=lax`);
  set(10);
  const isKept = document.cookie.includes(probe);
  set(0);
  return isKept;
}

interface Waiting {
  readonly patienceMs?: number;
  readonly signal?: AbortSignal;
}

async function request<Answer>(
  address: string,
  sent?: object,
  shown: Me | null = known.value,
  { patienceMs = PATIENCE_MS, signal }: Waiting = {},
): Promise<Answer> {
  // Otherwise a name, a class or a one-time link would be used up, and its key dropped.
  if (sent && !keepsCookies()) throw new ApiError(400, "no-cookies", say(NEEDS_COOKIES));
  // The cookie may have become someone else's in another tab, and the server then refuses to act.
  const headers = {
    ...(shown && { [PLAYER_HEADER]: shown.id }),
    ...(sent && { "content-type": "application/json" }),
  };
  const init = { headers, method: sent ? "POST" : "GET", body: JSON.stringify(sent) };
  // Safari 15 has no AbortSignal.timeout.
  const patience = new AbortController();
  const giveUp = (): void => patience.abort();
  const timer = setTimeout(giveUp, patienceMs);
  signal?.addEventListener("abort", giveUp);
  if (signal?.aborted) giveUp();
  const response = await fetch(address, { ...init, signal: patience.signal }).catch(() => null);
  const body = await response?.json().catch(() => undefined);
  clearTimeout(timer);
  signal?.removeEventListener("abort", giveUp);
  if (response?.ok && body !== undefined) return body;
  if (body?.code === "not-signed-in" || body?.code === "other-player") await refreshMe().catch(() => {});
  if (response && body?.code) throw new ApiError(response.status, body.code, sayProblem(body));
  throw new ApiError(
    0,
    "unreachable",
    sent
      ? t("The server cannot be reached, so this may not have been done. Check your connection and try again.")
      : t("The server cannot be reached. Check your connection and try again."),
  );
}

export function get<Answer>(address: Address<Answer>, waiting?: Waiting): Promise<Answer> {
  return request(address, undefined, known.value, waiting);
}

export function post<Path extends PathFor<"POST">>(
  path: Path,
  params: ParamsOf<Path>,
  ...[body]: undefined extends BodyAt<Path> ? [body?: BodyAt<Path>] : [body: BodyAt<Path>]
): Promise<AnswerAt<"POST", Path>> {
  return request(apiPath(path, params), body ?? {});
}

/** Signs in or out with the cookie of a person who need not be this tab's. */
export function postAs<Path extends "/sign-in" | "/sign-in/link" | "/sign-out">(
  as: string,
  path: Path,
  body: BodyAt<Path> | Record<string, never>,
): Promise<AnswerAt<"POST", Path>> {
  return request(apiPath(path, {}, as), body ?? {}, null);
}

export async function refreshMe(isNew = false): Promise<Me | null> {
  const [from, { id }] = [cookie.value, player.value];
  const { player: me } = await get(api("/me"));
  changeDevice((draft) => {
    const person = personOf(draft, id);
    if (me && person) noteAccount(draft, person, me);
    // A guest who has played keeps their label, unless it is they who have just signed in.
    if (me && person && (isNew || !isSomebody(person))) nameAfterAccount(draft, person, me.name);
  });
  setKnown(me, from);
  return me;
}
