const BAR_WIDTH = 30;
const ERASE_LINE = '\r\x1b[K';

interface Progress {
  /** Counts one more as done, letting `print` write whole lines above the bar. */
  advance(print: () => void): void;
  end(): void;
}

/** A bar on the last line of a terminal. In a pipe, or for one item, it draws nothing. */
export function startProgress(total: number, stream: NodeJS.WriteStream): Progress {
  let shown = total > 1 && stream.isTTY && process.env.TERM !== 'dumb';
  let done = 0;

  function draw(): void {
    if (!shown) return;
    const count = `${done}/${total}`;
    const width = Math.max(0, Math.min(BAR_WIDTH, (stream.columns || 80) - count.length - 2));
    const filled = Math.round((width * done) / total);
    stream.write(`${'█'.repeat(filled)}${'░'.repeat(width - filled)} ${count}`);
  }

  function erase(): void {
    if (shown) stream.write(ERASE_LINE);
  }

  draw();
  return {
    advance(print): void {
      erase();
      print();
      done++;
      draw();
    },
    end(): void {
      erase();
      shown = false;
    },
  };
}
