import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_LENGTHS } from '../../../schema/api/collection.ts';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import type { Coded } from '../../../schema/messages/coded.ts';
import { MOST_COPIES, printOptionsOf } from '../../../schema/print/options.ts';
import { paperFor } from '../../../schema/print/paper.ts';
import type { Answers } from '../../../schema/print/printer.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { attempt } from '../../errors.ts';
import { kinds } from '../../kinds/registry.ts';
import { useBusy, useLoaded } from '../../ui/async.ts';
import { Checkbox } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { say, t } from '../../ui/language/messages.ts';
import { saveFile } from '../../ui/save-file.ts';
import './print.css';

type Form = 'sheets' | 'book' | 'svg';

/** The part of Share that puts a puzzle on paper. It shows only the fields that bear on what is chosen. */
export function PrintForm({ opened }: { opened: OpenedPuzzle }): VNode | null {
  const { kind } = opened.puzzle;
  const { source, contents, loadPrinter } = factsOf(kind);
  const [isOpen, setOpen] = useState(false);
  const [form, setForm] = useState<Form>('sheets');
  const [paper, setPaper] = useState(paperFor(navigator.language));
  const [answers, setAnswers] = useState<Answers>();
  const [options, setOptions] = useState<Record<string, string | boolean>>({});
  const [remarks, setRemarks] = useState<Coded[]>([]);
  const [isBusy, run] = useBusy();
  const { value: printer } = useLoaded(async () => (isOpen ? loadPrinter?.() : undefined), [isOpen, kind]);
  const hasWords = source === 'word list';
  if (!loadPrinter || (hasWords && !contents?.(opened.puzzle))) return null;
  const labels = kinds[kind].printLabels?.() ?? {};
  const unit = paper === 'letter' || paper.endsWith('in') ? 'in' : 'cm';
  const hasAnswers = hasWords || form === 'book';

  async function download(fields: FormData): Promise<void> {
    const typed = (name: string): string | undefined => String(fields.get(name) ?? '').trim() || undefined;
    const { printFile } = await import('./print-file.ts');
    const printed = await printFile(opened, {
      format: form === 'svg' ? 'svg' : 'pdf',
      paper: typed('size') ?? paper,
      width: typed('width') && `${Number(typed('width'))}${unit}`,
      answers: hasAnswers ? answers : undefined,
      copies: Number(typed('copies') ?? 1),
      book: form === 'book',
      title: typed('title'),
      author: typed('author'),
      options,
    });
    setRemarks(printed.remarks);
    await saveFile(printed.file);
  }

  return (
    <details class="print-form" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.print.title}</summary>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const fields = new FormData(event.currentTarget);
          run(() => attempt(download(fields), t.print.failed));
        }}
      >
        <div class="print-fields">
          <Choice
            label={t.print.format}
            value={form}
            onChange={(chosen) => setForm(chosen as Form)}
            names={{
              sheets: t.print.sheets,
              book: t.print.book,
              ...(hasWords ? { svg: t.print.layoutSvg } : printer?.laserFile && { svg: t.print.laserSvg }),
            }}
          />
          <Choice
            label={t.print.paper}
            value={paper}
            onChange={setPaper}
            names={{
              a4: 'A4',
              a5: 'A5',
              a3: 'A3',
              letter: t.print.letterPaper,
              '6x9in': '6″ × 9″',
              other: t.print.otherPaper,
            }}
          />
          {paper === 'other' && (
            <label class="field">
              {t.print.paperSize}
              <input name="size" required placeholder={t.print.sizeExample} />
            </label>
          )}
          {form === 'book' &&
            (['title', 'author'] as const).map((name) => (
              <label key={name} class="field">
                {name === 'title' ? t.print.bookTitle : t.print.bookAuthor}
                <input name={name} defaultValue={backend.launch[name]} maxLength={MAX_LENGTHS[name]} />
              </label>
            ))}
          {(form === 'svg' || !hasAnswers) && (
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
          {hasAnswers && (
            <Choice
              label={t.print.answers}
              value={answers ?? (form === 'svg' ? 'none' : 'end')}
              onChange={(chosen) => setAnswers(chosen as Answers)}
              names={{ end: t.print.answersEnd, none: t.print.answersNone, only: t.print.answersOnly }}
            />
          )}
          {hasWords && form === 'sheets' && (
            <label class="field">
              {t.print.copies}
              <input name="copies" type="number" min={1} max={MOST_COPIES} defaultValue="1" />
            </label>
          )}
          {printOptionsOf(kind).map(([name, option]) => {
            const { label, choices } = labels[name] ?? {};
            const set = (value: string | boolean): void => setOptions({ ...options, [name]: value });
            return choices ? (
              <Choice
                key={name}
                label={label}
                value={String(options[name] ?? option.default ?? '')}
                onChange={set}
                names={choices}
              />
            ) : (
              <Checkbox key={name} checked={options[name] === true} onChange={set}>
                {label}
              </Checkbox>
            );
          })}
        </div>
        <button type="submit" class="button" aria-busy={isBusy}>
          <Icon name="download" /> {form === 'svg' ? t.print.downloadSvg : t.print.download}
        </button>
        <div role="status">
          {[...new Set(remarks.map(say))].map((line) => (
            <p key={line} class="muted">
              {line}
            </p>
          ))}
        </div>
      </form>
    </details>
  );
}

interface ChoiceProps {
  label: string | undefined;
  value: string;
  names: Record<string, string | undefined>;
  onChange(value: string): void;
}

function Choice({ label, value, names, onChange }: ChoiceProps): VNode {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {Object.entries(names).map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
