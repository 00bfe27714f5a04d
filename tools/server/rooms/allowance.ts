/** Three seconds' worth may come at once, as it does after a hiccup in the network. */
const BURST_SECONDS = 3;

/** A token bucket. */
export class Allowance {
  private readonly perSecond: number;
  private left = Infinity;
  private filled = performance.now();

  constructor(perSecond: number) {
    this.perSecond = perSecond;
  }

  spend(cost: number): boolean {
    const now = performance.now();
    this.left = Math.min(
      BURST_SECONDS * this.perSecond,
      this.left + ((now - this.filled) / 1000) * this.perSecond,
    );
    this.filled = now;
    if (this.left < cost) return false;
    this.left -= cost;
    return true;
  }
}
