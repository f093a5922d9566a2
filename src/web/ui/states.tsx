import type { ComponentChildren, VNode } from "preact";
import { sentences, type Words } from "../../core/message.ts";
import { to } from "../nav/addresses.ts";
import { Button } from "./button.tsx";
import { msg, say, t } from "./language.tsx";
import { Page, usePage } from "./page.tsx";

export function Waiting({ children = t("Loading…") }: { children?: ComponentChildren }): VNode {
  return (
    <p class="waiting" role="status">
      {children}
    </p>
  );
}

export function Alert({ message }: { message: string | false | null | undefined }): VNode | null {
  return message ? (
    <p class="notice bad" role="alert">
      {message}
    </p>
  ) : null;
}

interface FailedProps {
  readonly title?: string;
  readonly message: string;
  readonly retry?: (() => void) | undefined;
  /** Another way on. */
  readonly children?: ComponentChildren;
}

export function Failed({ title = t("Something went wrong"), message, retry, children }: FailedProps): VNode {
  return (
    <Page title={title} narrow>
      <Alert message={message} />
      <div class="row">
        {retry && <Button look="primary" label={t("Try again")} onClick={retry} />}
        {children}
        <a href={to("home")}>{t("Back to the games")}</a>
      </div>
    </Page>
  );
}

export const NO_SUCH_PAGE = msg("There is no such page here.");

export function NotFound({ missing = NO_SUCH_PAGE }: { missing?: Words }): VNode {
  usePage(t("Not found"));
  return (
    <div class="page narrow">
      <h1>{t("Over the brink")}</h1>
      <p>{say(sentences(missing, msg("Check that the whole link was copied.")))}</p>
      <div class="row">
        <a class="button primary" href={to("home")}>
          {t("Back to the games")}
        </a>
      </div>
    </div>
  );
}
