import { t } from "../language";
import { Cancelled, type StatusLine, explain } from "../ui/notice";
import { Missing, type PuzzleOrder, keyOf } from "./orders";

export interface Made<Order, Result> {
  order: Order;
  result: Result;
  /** It is aborted when another order takes this one's place. */
  signal: AbortSignal;
}

/** The latest order, and what became of it. Nothing of an earlier one remains: no result, and no error. */
export class Latest<Order extends PuzzleOrder, Result> {
  #key: string | undefined;
  #replaced = new AbortController();
  #work: Promise<void> = Promise.resolve();
  #failure: { error: unknown } | undefined;
  #made: Made<Order, Result> | undefined;

  /** @param settled Is called when an order has been made, or has failed. */
  constructor(
    private readonly make: (order: Order, signal: AbortSignal) => Promise<Result>,
    private readonly settled: () => void,
  ) {}

  get made(): Made<Order, Result> | undefined {
    return this.#made;
  }

  get isBusy(): boolean {
    return !this.#made && !this.#failure;
  }

  /** Starts on the order that `read` gives, unless it is the latest already. `retry` repeats one that failed. */
  ask(read: () => Order, retry = false): void {
    try {
      const order = read();
      if (keyOf(order) === this.#key && !(retry && this.#failure)) return;
      this.forget();
      this.#key = keyOf(order);
      this.#work = this.#run(order, this.#replaced.signal);
    } catch (error) {
      this.forget();
      this.#failure = { error };
    }
  }

  /** Waits for the latest order. There is nothing if it fails. */
  async whenMade(): Promise<Made<Order, Result> | undefined> {
    await this.#work;
    return this.#made;
  }

  forget(): void {
    this.#replaced.abort(new Cancelled(false));
    this.#replaced = new AbortController();
    [this.#key, this.#made, this.#failure] = [undefined, undefined, undefined];
  }

  /** Why nothing was made, in the page's language of the moment. */
  failure(): StatusLine | undefined {
    if (!this.#failure) return undefined;
    const { error } = this.#failure;
    if (error instanceof Cancelled) return [t("Cancelled. Change an option to go on."), "warn"];
    return [explain(error), error instanceof Missing ? "warn" : "bad"];
  }

  async #run(order: Order, signal: AbortSignal): Promise<void> {
    try {
      const result = await this.make(order, signal);
      if (!signal.aborted) this.#made = { order, result, signal };
    } catch (error) {
      if (!signal.aborted) this.#failure = { error };
    }
    if (!signal.aborted) this.settled();
  }
}
