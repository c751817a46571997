/* Counts down from the time that the server says is left. The device's own date plays no part. */

export class Countdown {
  /** @param {(seconds: number | undefined) => void} show called at each whole second */
  constructor(show) {
    this._timer = 0;
    this._show = show;
  }

  /**
   * @param {number | undefined} ms undefined: nothing is timed
   * @param {boolean} [running]
   */
  set(ms, running = true) {
    clearTimeout(this._timer);
    if (ms === undefined) return this._show(undefined);
    const end = performance.now() + ms;
    const tick = () => {
      const left = Math.max(0, end - performance.now());
      this._show(Math.ceil(left / 1000));
      if (running && left > 0) this._timer = setTimeout(tick, (left % 1000) + 5);
    };
    tick();
  }
}

/** @param {number} seconds shown as "1:05" */
export const clockText = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
