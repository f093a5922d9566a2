import type { ComponentChildren, VNode } from "preact";
import { usePage } from "./page.ts";

export function Waiting({ children = "Loading…" }: { children?: ComponentChildren }): VNode {
  return (
    <p class="waiting" role="status">
      {children}
    </p>
  );
}

export function Alert({ message }: { message: string | null | undefined }): VNode | null {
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

export function Failed({ title = "Something went wrong", message, retry, children }: FailedProps): VNode {
  usePage(title);
  return (
    <div class="page narrow">
      <h1>{title}</h1>
      <Alert message={message} />
      <div class="row">
        {retry && (
          <button type="button" class="button primary" onClick={retry}>
            Try again
          </button>
        )}
        {children}
        <a href="/">Back to the games</a>
      </div>
    </div>
  );
}

export function NotFound({ what = "page" }: { what?: string }): VNode {
  usePage("Not found");
  return (
    <div class="page narrow">
      <h1>Over the brink</h1>
      <p>There is no such {what} here. Check that the whole link was copied.</p>
      <div class="row">
        <a class="button primary" href="/">
          Back to the games
        </a>
      </div>
    </div>
  );
}
