import type { VNode } from 'preact';
import { language, showHundredths, t } from '../../../ui/language/messages.ts';
import { currentFigures, type Figures, type Times, timeOf } from './times.ts';

const NONE = '–';

function formatTime(time: number): string {
  return Number.isFinite(time) ? showHundredths(time) : t.speed.unfinished;
}

export function formatRate(tilesPerSecond: number | undefined): string {
  return (
    tilesPerSecond?.toLocaleString(language.value, { minimumFractionDigits: 2, maximumFractionDigits: 2 }) ??
    NONE
  );
}

const rows = (): { name: keyof Figures; label: string; format(value: number): string }[] => [
  { name: 'single', label: t.shell.time, format: formatTime },
  { name: 'ao5', label: t.speed.averageOf5, format: formatTime },
  { name: 'ao12', label: t.speed.averageOf12, format: formatTime },
  { name: 'moves', label: t.slider.moves, format: String },
  { name: 'tilesPerSecond', label: t.speed.tilesASecond, format: formatRate },
];

/** The player's latest figures beside their personal bests, and the times that the averages come from. */
export function TimesPanel({ times: { solved, latest, bests, beaten } }: { times: Times }): VNode {
  const current = currentFigures(latest);
  return (
    <section class="speed-times" aria-label={t.speed.yourTimes}>
      <h2>
        {t.speed.yourTimes} <small class="muted">{t.speed.solvedCount({ solved })}</small>
      </h2>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t.speed.latest}</th>
            <th scope="col">{t.speed.best}</th>
          </tr>
        </thead>
        <tbody>
          {rows().map(({ name, label, format }) => (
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
        <ol aria-label={t.speed.latestTimes}>
          {latest.map((attempt) => (
            <li key={attempt.seed}>{formatTime(timeOf(attempt))}</li>
          ))}
        </ol>
      )}
    </section>
  );
}
