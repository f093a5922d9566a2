import { batch, signal } from "@preact/signals";
import type { PupilSignIn } from "../../../../api/classes.ts";
import { rewrite } from "../../../nav/router.ts";
import { api } from "../../../net/addresses.ts";
import { get, NEEDS_COOKIES, post } from "../../../net/api.ts";
import { once } from "../../../net/idempotency.ts";
import { deliver } from "../../../net/outbox.ts";
import { say, t } from "../../../ui/language.tsx";
import { tabStorage } from "../../../ui/storage.ts";
import { ClassConnection, HALF_A_MINUTE } from "../shared/connection.ts";

const storage = tabStorage();

/** The class whose code has just been typed. Unlike opening its link, which a scanner does, that is asking to join. */
let askedFor: string | undefined;

export function askToJoin(id: string): void {
  askedFor = id;
}

/** Which pupil this tab is for. A tab stays its own pupil's, and a new one asks, even if the device knows only one. */
export class SignIn extends ClassConnection<PupilSignIn> {
  readonly id: string;
  /** Why the card in the link, or joining by the class's code, did not work. */
  readonly refusal = signal<string | null>(null);
  /** The card in the link, if there is one. */
  readonly card = location.hash.slice(1);
  /** Nobody has chosen this page's pupil: the tab had them from before. */
  isAssumed = true;
  readonly #own = signal<number | undefined>(undefined);
  readonly #forLesson: boolean;
  #hasOpened = false;
  /** The pupil whose card has worked, until it is known whether their cookie does too. */
  #unproven: number | undefined;

  constructor(id: string, forLesson: boolean) {
    // A read that has been overtaken may be about the pupil before.
    super({ read: () => this.#read(), isStale: () => true });
    this.id = id;
    this.#forLesson = forLesson;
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
    return [...(me && !me.removed && !this.me ? [me] : []), ...others].sort((a, b) => a.id - b.id);
  }

  askWho(): void {
    this.#own.value = undefined;
  }

  async showCard(card: string): Promise<void> {
    const { pupil, signIn } = await post("/classes/:id/door/card", { id: this.id }, { card });
    // Their board is drawn at once, but they are not in until a request with their cookie has been answered.
    this.#become(pupil, { ...signIn, lesson: signIn.lesson && { ...signIn.lesson, away: true } });
    this.#unproven = pupil;
    this.reload();
  }

  async handOver(pupil: number): Promise<void> {
    this.#become(pupil, await this.#look(pupil));
  }

  #become(pupil: number, view: PupilSignIn): void {
    this.refusal.value = null;
    this.isAssumed = false;
    storage?.setItem(`brink:pupil:${this.id}`, String(pupil));
    batch(() => {
      this.#own.value = pupil;
      this.show(view, true);
    });
  }

  /** It waits behind the pupil's unsent work, which needs their key, so the tab may be another's by then. */
  async forget(pupil: number): Promise<void> {
    const request = (): Promise<unknown> => post("/classes/:id/door/pupil", { id: this.id }, { pupil, forget: true });
    await deliver(request, HALF_A_MINUTE);
    if (this.#own.value === pupil) this.askWho();
    await this.reload();
  }

  /** Without `another`, a device that has a pupil is refused. */
  async join(wish: { name?: string | undefined; another: boolean }): Promise<void> {
    const { id } = this;
    const { pupil } = await once([id, wish.name, this.others.length], (attempt) =>
      post("/classes/:id/pupils", { id }, { ...wish, away: !this.#forLesson, attempt }),
    );
    await this.handOver(pupil);
    if (!this.me) throw new Error(say(NEEDS_COOKIES));
  }

  async #read(): Promise<PupilSignIn> {
    if (this.card && !this.#hasOpened) {
      // One request is enough for a card that works. After any failure, the longer way finds out why.
      this.#hasOpened = true;
      await this.showCard(this.card).catch(() => {
        this.#hasOpened = false;
      });
      if (this.#hasOpened && this.view) return this.view;
    }
    const own = this.#own.value;
    // Only a question that is asked after the card's answer can carry its cookie.
    const isProof = own !== undefined && own === this.#unproven;
    const view = await this.#look(own);
    if (isProof && own === this.#unproven) {
      this.#unproven = undefined;
      if (!view.me && own === this.#own.value)
        this.refusal.value = t("Your card did not keep you in. Try it again, or ask your teacher.");
    }
    if (!this.#hasOpened) {
      this.#hasOpened = true;
      await this.#findPupil(view).catch((error: Error) => {
        this.askWho();
        this.refusal.value = error.message;
      });
    }
    return view;
  }

  /** With no pupil named, it asks who uses this device. */
  #look(pupil: number | undefined): Promise<PupilSignIn> {
    return get(api("/classes/:id/door", { id: this.id, pupil }));
  }

  async #findPupil(view: PupilSignIn): Promise<void> {
    const hasAsked = askedFor === this.id;
    askedFor = undefined;
    if (this.card) return this.showCard(this.card);
    // A removed pupil is told so first, and not simply offered a new name.
    if (view.me?.removed) return this.handOver(view.me.id);
    const isNewDevice = !view.me && view.others.length === 0 && this.#own.value === undefined;
    if (hasAsked && isNewDevice && !view.cards && !view.typedNames) await this.join({ another: false });
  }
}
