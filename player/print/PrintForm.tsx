import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { factsOf } from '../../schema/kinds/kinds.ts';
import { type Paper, paperFor } from '../../schema/pack/pdf/paper.ts';
import type { Level, Printed } from '../../schema/pack/pdf/printer.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { attempt } from '../errors/report.ts';
import { Icon } from '../ui/Icon.tsx';
import { saveFile } from '../ui/save-file.ts';
import { useBusy } from '../ui/use-busy.ts';
import './print.css';

const PAPER_NAMES: Record<Paper, string> = { a4: 'A4', a3: 'A3', letter: 'Letter' };
const LEVEL_NAMES: Record<Level, string> = {
  easy: 'Easy: across and down',
  medium: 'Medium: diagonals too',
  hard: 'Hard: backwards too',
};

/** The part of Share that puts a puzzle on paper. */
export function PrintForm({ opened }: { opened: OpenedPuzzle }): VNode | null {
  const [printed, setPrinted] = useState<Printed>();
  const [paper, setPaper] = useState(paperFor(navigator.language));
  const [level, setLevel] = useState<Level>('medium');
  const [isBusy, run] = useBusy();
  const { source, contents, loadPrinter } = factsOf(opened.puzzle.kind);
  if (!loadPrinter || (source === 'word list' && !contents?.(opened.puzzle))) return null;
  const unit = paper === 'letter' ? 'in' : 'cm';

  async function download(form: FormData): Promise<void> {
    const { printPdf } = await import('./print-pdf.ts');
    const width = form.get('width') ? `${form.get('width')}${unit}` : '';
    const result = await printPdf(opened, { paper, width, level });
    setPrinted(result);
    await saveFile(result.file);
  }

  return (
    <details class="print-form">
      <summary>Print it</summary>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          run(() => attempt(download(form), 'That could not be printed'));
        }}
      >
        <div class="print-fields">
          <label class="field">
            Paper
            <select value={paper} onChange={({ currentTarget }) => setPaper(currentTarget.value as Paper)}>
              {optionsOf(PAPER_NAMES)}
            </select>
          </label>
          {source === 'picture' ? (
            <label class="field">
              {unit === 'cm' ? 'Width in cm' : 'Width in inches'}
              <input
                name="width"
                type="number"
                step="0.1"
                min={unit === 'cm' ? 2 : 1}
                max={unit === 'cm' ? 300 : 118}
                placeholder="One page"
              />
            </label>
          ) : (
            <label class="field">
              Word search
              <select value={level} onChange={({ currentTarget }) => setLevel(currentTarget.value as Level)}>
                {optionsOf(LEVEL_NAMES)}
              </select>
            </label>
          )}
        </div>
        <button type="submit" class="button" aria-busy={isBusy}>
          <Icon name="download" /> Download the PDF
        </button>
        <div role="status">
          {printed &&
            [printed.summary, ...printed.warnings, 'Print it at 100%, not “fit to page”.'].map((line) => (
              <p key={line} class="muted">
                {line}
              </p>
            ))}
        </div>
      </form>
    </details>
  );
}

function optionsOf(names: Record<string, string>): VNode[] {
  return Object.entries(names).map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));
}
