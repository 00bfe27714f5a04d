import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatDuration } from '../../schema/game/score.ts';
import { t } from '../ui/language/messages.ts';
import type { Clock } from './board.ts';

/** One figure of the status bar. */
export function Stat({ label, value }: { label: string; value: ComponentChildren }): VNode {
  return (
    <div class="stat">
      <dt>{label}</dt>
      <dd data-stat={label}>{value}</dd>
    </div>
  );
}

/** The time played, for the status bar. */
export function TimeStat({ clock }: { clock: Clock }): VNode {
  const [, setSecond] = useState(0);
  const isRunning = clock.running.value;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => setSecond(Math.floor(clock.elapsed() / 1000)), 200);
    return () => clearInterval(timer);
  }, [clock, isRunning]);
  return <Stat label={t.shell.time} value={formatDuration(clock.elapsed())} />;
}
