const BAR_WIDTH = 30;
const ERASE_LINE = '\r\x1b[K';

interface ProgressBar {
  show(progress: { done: number; total: number }): void;
  /** Clears its line, so that other lines can be printed. */
  hide(): void;
}

/** A bar on the last line of a terminal. In a pipe, or for one item, it draws nothing. */
export function progressBar(stream: NodeJS.WriteStream): ProgressBar {
  let isShown = false;

  function hide(): void {
    if (isShown) stream.write(ERASE_LINE);
    isShown = false;
  }

  return {
    hide,
    show({ done, total }): void {
      hide();
      if (total <= 1 || !stream.isTTY || process.env.TERM === 'dumb') return;
      const count = `${done}/${total}`;
      const width = Math.max(0, Math.min(BAR_WIDTH, (stream.columns || 80) - count.length - 2));
      const filled = Math.round((width * done) / total);
      stream.write(`${'█'.repeat(filled)}${'░'.repeat(width - filled)} ${count}`);
      isShown = true;
    },
  };
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs work that has to clean up after itself. Ctrl+C or a kill aborts it, and once it has settled the
 * process dies of that same signal, as a shell expects. A second signal ends the process at once.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let received: NodeJS.Signals | undefined;
  const stopListening = (): void => {
    for (const name of SIGNALS) process.off(name, interrupt);
  };
  const interrupt = (name: NodeJS.Signals): void => {
    received = name;
    stopListening();
    controller.abort();
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    stopListening();
    if (received) process.kill(process.pid, received);
  }
}
