import { batch, signal } from "@preact/signals";
import type { PupilSignIn } from "../../../../api/classes.ts";
import { rewrite } from "../../../nav/router.ts";
import { api } from "../../../net/addresses.ts";
import { type ApiError, get, post } from "../../../net/api.ts";
import { once, tabStorage } from "../../../net/idempotency.ts";
import { deliver } from "../../../net/outbox.ts";
import { t } from "../../../ui/language.tsx";
import { ClassConnection, HALF_A_MINUTE } from "../shared/connection.ts";

const storage = tabStorage();

/** Which pupil this tab is for. On a shared device a tab stays its own pupil's, and a new tab asks. */
export class SignIn extends ClassConnection<PupilSignIn> {
  readonly id: string;
  /** Why the card in the link, or joining unasked, did not work. */
  readonly refusal = signal<string | null>(null);
  /** The card in the link, if there is one. */
  readonly card = location.hash.slice(1);
  readonly #own = signal<number | undefined>(undefined);
  readonly #joinsUnasked: boolean;
  #hasArrived = false;

  /** With `joinsUnasked`, a stranger becomes a new pupil at once, unless the class has cards or typed names. */
  constructor(id: string, joinsUnasked: boolean) {
    // A read that has been overtaken may be about the pupil before.
    super({ read: () => this.#read(), isStale: () => true });
    this.id = id;
    this.#joinsUnasked = joinsUnasked;
    const stored = storage?.getItem(`brink:pupil:${id}`);
    if (stored) this.#own.value = Number(stored);
  }

  override open(): () => void {
    // The next child must not find the card in the address or the history.
    if (this.card) rewrite(location.pathname + location.search);
    return super.open();
  }

  /** Null until it is known who is there. */
  get me(): PupilSignIn["me"] {
    return this.view?.me && this.view.me.id === this.#own.value ? this.view.me : null;
  }

  /** The device's pupils, except this tab's. */
  get others(): PupilSignIn["others"] {
    const { me, others = [] } = this.view ?? {};
    return [...(me && !this.me ? [me] : []), ...others].sort((a, b) => a.id - b.id);
  }

  askWho(): void {
    this.#own.value = undefined;
  }

  showCard(card: string): Promise<void> {
    return this.#enter(post("/classes/:id/door/card", { id: this.id }, { card }));
  }

  handOver(pupil: number): Promise<void> {
    return this.#enter(post("/classes/:id/door/pupil", { id: this.id }, { pupil }), pupil);
  }

  /** It waits behind the pupil's unsent work, which needs their key, so the tab may be another's by then. */
  async forget(pupil: number): Promise<void> {
    const request = (): Promise<unknown> => post("/classes/:id/door/pupil", { id: this.id }, { pupil, forget: true });
    await deliver(request, HALF_A_MINUTE);
    if (this.#own.value === pupil) this.askWho();
    await this.reload();
  }

  async join(name?: string): Promise<void> {
    const { id } = this;
    const wish = { name, another: this.others.length > 0 };
    const joining = once([id, wish], (attempt) => post("/classes/:id/pupils", { id }, { ...wish, attempt }));
    await this.#enter(joining.catch((error: ApiError) => error.code === "already-joined" || Promise.reject(error)));
    if (!this.me) throw new Error(t("Joining needs cookies. Allow them for this site."));
  }

  async #read(): Promise<PupilSignIn> {
    const view = await this.#look(this.#own.value);
    if (!this.#hasArrived) {
      this.#hasArrived = true;
      await this.#arrive(view).catch((error: Error) => {
        this.askWho();
        this.refusal.value = error.message;
      });
    }
    return view;
  }

  /** With no pupil named, the answer is about the one who last signed in on this device. */
  #look(pupil: number | undefined): Promise<PupilSignIn> {
    return get(api("/classes/:id/door", { id: this.id, pupil }));
  }

  async #arrive(view: PupilSignIn): Promise<void> {
    if (this.card) return this.showCard(this.card);
    if (this.#own.value !== undefined || view.others.length > 0) return;
    if (view.me) this.#adopt(view);
    else if (this.#joinsUnasked && !view.cards && !view.typedNames) await this.join();
  }

  async #enter(request: Promise<unknown>, pupil?: number): Promise<void> {
    this.refusal.value = null;
    await request;
    this.#adopt(await this.#look(pupil));
  }

  #adopt(view: PupilSignIn): void {
    storage?.setItem(`brink:pupil:${this.id}`, String(view.me?.id ?? ""));
    batch(() => {
      this.#own.value = view.me?.id;
      this.show(view, true);
    });
  }
}
