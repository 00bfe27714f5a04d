/** Runs `work` on request, never twice at once. Each request names the least gap since the last start. */
export class Throttle {
  private readonly work: () => Promise<void>;
  private started = -Infinity;
  /** The shortest gap asked for since the last start. */
  private gap = Infinity;
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> | undefined;

  /** `work` must not reject. */
  constructor(work: () => Promise<void>) {
    this.work = work;
  }

  get isIdle(): boolean {
    return !this.running && this.gap === Infinity;
  }

  request(gap: number): void {
    if (gap >= this.gap) return;
    this.gap = gap;
    if (!this.running) this.schedule();
  }

  /** Runs whatever is asked for now, and waits for it. */
  async flush(): Promise<void> {
    while (!this.isIdle) await (this.running ?? this.run());
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.run(), Math.max(0, this.started + this.gap - performance.now()));
  }

  private run(): Promise<void> {
    clearTimeout(this.timer);
    this.started = performance.now();
    this.gap = Infinity;
    this.running = this.work().then(() => {
      this.running = undefined;
      if (!this.isIdle) this.schedule();
    });
    return this.running;
  }
}
