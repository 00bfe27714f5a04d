import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import { printOptionsOf } from '../../../schema/print/options.ts';
import { type Paper, paperFor } from '../../../schema/print/paper.ts';
import type { Printed } from '../../../schema/print/printer.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { kinds } from '../../kinds/registry.ts';
import { useBusy } from '../../ui/async.ts';
import { attempt } from '../../ui/errors.ts';
import { Checkbox } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { say, t } from '../../ui/language/messages.ts';
import { saveFile } from '../../ui/save-file.ts';
import './print.css';

/** The part of Share that puts a puzzle on paper. */
export function PrintForm({ opened }: { opened: OpenedPuzzle }): VNode | null {
  const [printed, setPrinted] = useState<Printed>();
  const [paper, setPaper] = useState(paperFor(navigator.language));
  const [options, setOptions] = useState<Record<string, string | boolean>>({});
  const [isBusy, run] = useBusy();
  const { source, contents, loadPrinter } = factsOf(opened.puzzle.kind);
  if (!loadPrinter || (source === 'word list' && !contents?.(opened.puzzle))) return null;
  const labels = kinds[opened.puzzle.kind].printLabels?.() ?? {};
  const unit = paper === 'letter' ? 'in' : 'cm';

  async function download(form: FormData): Promise<void> {
    const { printPdf } = await import('./print-pdf.ts');
    const width = form.get('width') ? `${form.get('width')}${unit}` : '';
    const result = await printPdf(opened, { paper, width, options });
    setPrinted(result);
    await saveFile(result.file);
  }

  return (
    <details class="print-form">
      <summary>{t.print.title}</summary>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          run(() => attempt(download(form), t.print.failed));
        }}
      >
        <div class="print-fields">
          <label class="field">
            {t.print.paper}
            <select value={paper} onChange={({ currentTarget }) => setPaper(currentTarget.value as Paper)}>
              {optionsOf({ a4: 'A4', a3: 'A3', letter: t.print.letterPaper } satisfies Record<Paper, string>)}
            </select>
          </label>
          {source === 'picture' && (
            <label class="field">
              {unit === 'cm' ? t.print.widthInCm : t.print.widthInInches}
              <input
                name="width"
                type="number"
                step="0.1"
                min={unit === 'cm' ? 2 : 1}
                max={unit === 'cm' ? 300 : 118}
                placeholder={t.print.onePage}
              />
            </label>
          )}
          {printOptionsOf(opened.puzzle.kind).map(([name, option]) => {
            const { label, choices } = labels[name] ?? {};
            const set = (value: string | boolean): void => setOptions({ ...options, [name]: value });
            return choices ? (
              <label key={name} class="field">
                {label}
                <select
                  value={String(options[name] ?? option.default ?? '')}
                  onChange={({ currentTarget }) => set(currentTarget.value)}
                >
                  {optionsOf(choices)}
                </select>
              </label>
            ) : (
              <Checkbox key={name} checked={options[name] === true} onChange={set}>
                {label}
              </Checkbox>
            );
          })}
        </div>
        <button type="submit" class="button" aria-busy={isBusy}>
          <Icon name="download" /> {t.print.download}
        </button>
        <div role="status">
          {printed &&
            [say(printed.summary), ...printed.warnings.map(say), t.print.actualSize].map((line) => (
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
