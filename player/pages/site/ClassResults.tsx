// Pupils by puzzles, on the owner's page. The class list stays in this browser.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Attempt, type ClassReport, type ClassRow, reportOn } from '../../../schema/api/class.ts';
import { formatDuration } from '../../../schema/game/score.ts';
import { backendPart } from '../../backend/connect.ts';
import { attempt } from '../../errors.ts';
import { PAGE, setting } from '../../storage/settings.ts';
import { useCurrent } from '../../ui/async.ts';
import { FileButton } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { DeleteButton } from './controls.tsx';

const MISSED_WORDS_SHOWN = 10;
/** A daily site has more of both than a page can hold. */
const MOST_ROWS = 300;
const MOST_COLUMNS = 60;

const classList = setting<string[]>(
  `class list${PAGE}`,
  [],
  (stored) => Array.isArray(stored) && stored.every((name) => typeof name === 'string'),
);

/** The next person at this computer is not the teacher. */
export function forgetClassList(): void {
  classList.value = [];
}

async function takeList(file: File): Promise<void> {
  const { readClassList } = await import('../../../schema/lists/class-list.ts');
  const read = async (limit?: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(0, limit).arrayBuffer());
  classList.value = await readClassList({ label: file.name, read });
}

export function ClassResults(): VNode {
  const { value: games, failed } = useCurrent(backendPart('site').classGames, []);
  const names = classList.value;
  const report = useMemo(
    () => games && reportOn(games, names.length > 0 ? names : undefined),
    [games, names],
  );
  return (
    <>
      {failed && <p class="muted">{t.site.cannotShowList}</p>}
      {report && <Report report={report} isPartial={games?.isPartial} />}
      <div class="row">
        <FileButton
          accept=".csv,.tsv,.txt,.xlsx"
          onFiles={([file]) => file && attempt(takeList(file), t.results.notRead)}
        >
          <Icon name="users" />
          {names.length > 0 ? t.results.changeList : t.results.addList}
        </FileButton>
        {names.length > 0 && (
          <button type="button" class="button quiet" onClick={forgetClassList}>
            {t.results.removeList}
          </button>
        )}
      </div>
      <small class="muted">{t.results.listNote}</small>
    </>
  );
}

function Report({ report, isPartial }: { report: ClassReport; isPartial?: boolean }): VNode {
  const { puzzles, pupils, notStarted, unmatched, missedWords } = report;
  if (pupils.length === 0) return <p class="muted">{t.results.nobody}</p>;
  const isCut =
    isPartial || puzzles.length > MOST_COLUMNS || Math.max(pupils.length, unmatched.length) > MOST_ROWS;
  return (
    <>
      <Table label={t.results.pupil} puzzles={puzzles} rows={pupils} />
      {isCut && <p class="muted">{t.results.partial}</p>}
      {notStarted.length > 0 && (
        <>
          <h3>{t.results.notStartedCount({ count: notStarted.length })}</h3>
          <p dir="auto">{notStarted.join(' · ')}</p>
        </>
      )}
      {unmatched.length > 0 && (
        <>
          <h3>{t.results.unmatched}</h3>
          <Table label={t.results.name} puzzles={puzzles} rows={unmatched} />
        </>
      )}
      {missedWords.length > 0 && (
        <>
          <h3>{t.results.missedMost}</h3>
          <ol class="missed-words">
            {missedWords.slice(0, MISSED_WORDS_SHOWN).map(({ word, puzzle, missedBy, playedBy }, place) => (
              <li key={place}>
                <strong dir="auto">{word}</strong>{' '}
                <span class="muted">
                  {t.results.missedBy({ missedBy, playedBy })} · <bdi>{puzzle}</bdi>
                </span>
              </li>
            ))}
          </ol>
        </>
      )}
    </>
  );
}

function Table({
  label,
  puzzles,
  rows,
}: {
  label: string;
  puzzles: ClassReport['puzzles'];
  rows: ClassRow[];
}): VNode {
  const { forgetPlayer } = backendPart('site');
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it.
    <section class="class-table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{label}</th>
            {puzzles.slice(-MOST_COLUMNS).map(({ title, file }) => (
              <th key={file} scope="col" dir="auto">
                {title}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_ROWS).map(({ name, playedAs, games }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{name}</bdi>
                {playedAs.length > 0 && <small>{t.results.playedAs({ names: playedAs.join(', ') })}</small>}
              </th>
              {games.slice(-MOST_COLUMNS).map((game, column) => (
                <Cell key={column} game={game} />
              ))}
              <td>
                {games.some(Boolean) && (
                  <DeleteButton
                    name={t.results.forget({ name })}
                    question={t.results.askForget({ name })}
                    remove={() => Promise.all([name, ...playedAs].map(forgetPlayer))}
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cell({ game }: { game: Attempt | null }): VNode {
  if (!game)
    return (
      <td class="muted" aria-label={t.results.notStarted}>
        –
      </td>
    );
  const { outcome, progress, milliseconds, missed } = game;
  return (
    <td
      class={outcome}
      title={missed.length > 0 ? t.results.missed({ words: missed.join(', ') }) : undefined}
    >
      {
        { solved: t.results.solved, helped: t.results.helped, lost: t.results.lost, left: t.results.left }[
          outcome
        ]
      }
      <small>
        {outcome !== 'solved' && `${t.results.progress({ progress })} · `}
        {formatDuration(milliseconds)}
      </small>
    </td>
  );
}
