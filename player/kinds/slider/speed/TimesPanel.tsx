import type { VNode } from 'preact';
import { formatHundredths } from '../../../../schema/game/score.ts';
import { currentFigures, type Figures, type Times, timeOf } from './times.ts';

const NONE = '–';

function formatTime(time: number): string {
  return Number.isFinite(time) ? formatHundredths(time) : 'DNF';
}

export function formatRate(tilesPerSecond: number | undefined): string {
  return tilesPerSecond?.toFixed(2) ?? NONE;
}

const ROWS: { name: keyof Figures; label: string; format(value: number): string }[] = [
  { name: 'single', label: 'Time', format: formatTime },
  { name: 'ao5', label: 'Average of 5', format: formatTime },
  { name: 'ao12', label: 'Average of 12', format: formatTime },
  { name: 'moves', label: 'Moves', format: String },
  { name: 'tilesPerSecond', label: 'Tiles a second', format: formatRate },
];

/** The player's latest figures beside their personal bests, and the times that the averages come from. */
export function TimesPanel({ times: { solved, latest, bests, beaten } }: { times: Times }): VNode {
  const current = currentFigures(latest);
  return (
    <section class="speed-times" aria-label="Your times">
      <h2>
        Your times <small class="muted">{solved} solved</small>
      </h2>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">Latest</th>
            <th scope="col">Best</th>
          </tr>
        </thead>
        <tbody>
          {ROWS.map(({ name, label, format }) => (
            <tr key={name} class={beaten.includes(name) ? 'beaten' : undefined}>
              <th scope="row">{label}</th>
              {[current[name], bests[name]].map((value, column) => (
                <td key={column}>{value === undefined ? NONE : format(value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {latest.length > 0 && (
        <ol aria-label="Latest times, newest first">
          {latest.map((attempt) => (
            <li key={attempt.seed}>{formatTime(timeOf(attempt))}</li>
          ))}
        </ol>
      )}
    </section>
  );
}
