/** A cache of the few values that were used last. */
export class Recent<Value> {
  readonly #values = new Map<string, Value>();
  readonly #size: number;

  constructor(size: number) {
    this.#size = size;
  }

  /** `make` is given the value that drops out, if one does, so that it can use its memory again. */
  get(key: string, make: (dropped: Value | undefined) => Value): Value {
    let value = this.#values.get(key);
    this.#values.delete(key);
    if (value === undefined) {
      const [oldest] = this.#values.size >= this.#size ? this.#values : [];
      if (oldest) this.#values.delete(oldest[0]);
      value = make(oldest?.[1]);
    }
    this.#values.set(key, value);
    return value;
  }
}
