/* Waiting for a condition that is checked whenever something happens, with no polling. */

/** Set by `./run test thorough`, for what does not fit in the usual ten minutes. */
export const THOROUGH = !!process.env.RACE24_THOROUGH;

/** Generous, as a loaded machine is no failure. */
export const PATIENCE_MS = Number(process.env.RACE24_PATIENCE_MS ?? 30_000);

export class Waiters {
  #waiting = new Set();
  #ended = null;

  /** Resolves to the first truthy value of `probe`. */
  until(probe, what, timeout = PATIENCE_MS) {
    const failure = new Error(); // made here for the caller's stack
    return new Promise((resolve, reject) => {
      const settle = (how, value) => {
        clearTimeout(timer);
        this.#waiting.delete(check);
        how(value);
      };
      const fail = (why) => {
        failure.message = `waiting for ${what}: ${why}`;
        settle(reject, failure);
      };
      const check = () => {
        try {
          const value = probe();
          if (value) settle(resolve, value);
          else if (this.#ended) fail(this.#ended);
        } catch (error) {
          settle(reject, error);
        }
      };
      const timer = setTimeout(() => fail(`nothing in ${timeout} ms`), timeout);
      this.#waiting.add(check);
      check();
    });
  }

  check() {
    for (const check of [...this.#waiting]) check();
  }

  /** Nothing more will happen: what is still unmet fails, and gives this reason. */
  end(why) {
    this.#ended = why;
    this.check();
  }
}
