import type { VNode } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { t } from '../../../ui/language/messages.ts';
import type { Table } from '../table/table.ts';

/** Counts the selected or marked pieces, and offers to move them. With neither, there is no bar. */
export function ChosenBar({ table, onMove }: { table: Table; onMove(): void }): VNode | null {
  const [selected, marked] = [table.selected.value.size, table.marked.value.size];
  if (selected === 0 && table.marks.value.length === 0) return null;
  return (
    <div class="jigsaw-chosen">
      {selected > 0 ? t.jigsaw.selectedCount({ count: selected }) : t.jigsaw.markedCount({ count: marked })}
      {table.chosen.value.length > 0 && (
        <button type="button" class="button quiet" onClick={onMove}>
          {t.jigsaw.moveTo}
        </button>
      )}
      <button
        type="button"
        class="button quiet square"
        aria-label={t.jigsaw.clear}
        onClick={() => table.clearChosen()}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
