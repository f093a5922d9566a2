// A file of its own, so that the editions with no server leave the server's client out.
import { postAs } from "../../net/api.ts";

export function signOut(cookie: string): Promise<unknown> {
  return postAs(cookie, "/sign-out", {});
}
