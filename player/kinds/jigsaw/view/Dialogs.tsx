import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Toggle } from '../../../ui/fields.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { t } from '../../../ui/language/messages.ts';
import { paintSwatch } from '../draw/texture.ts';
import { FINISHES, type FinishName, playsSound, showsGuide, tableFinish } from '../preferences.ts';
import type { Controls } from '../table/controls.ts';

const LONGEST_NAME = 24;

interface Props {
  controls: Controls;
  onClose(): void;
}

/** Makes, names, empties and removes trays. */
export function TraysDialog({ controls: { table, trayHand }, onClose }: Props): VNode {
  const { trays } = table;
  const all = trays.all.value;
  const form = useRef<HTMLFormElement>(null);
  const count = useRef(all.length);

  // The button that was pressed may have gone, and a new tray wants its name.
  useLayoutEffect(() => {
    const next = all.length > count.current ? 'li:last-child input' : '[type="submit"]';
    if (all.length !== count.current) form.current?.querySelector<HTMLElement>(next)?.focus();
    count.current = all.length;
  }, [all.length]);

  function remove(tray: number): void {
    trayHand.unstow(all[tray]?.pieces ?? []);
    trays.remove(tray);
  }

  function finish(event: Event): void {
    event.preventDefault();
    onClose();
  }

  return (
    <Dialog title={t.jigsaw.trays} onClose={onClose}>
      <form ref={form} class="stack" onSubmit={finish}>
        <p class="muted">
          {t.jigsaw.traysNote}
          {table.multiplayer && ` ${t.jigsaw.traysInRoom}`}
        </p>
        {all.length > 0 && (
          <ul class="tray-list">
            {all.map(({ name, pieces }, tray) => (
              <li key={tray} class="field">
                <input
                  aria-label={t.jigsaw.trayName({ tray: tray + 1 })}
                  placeholder={t.jigsaw.tray({ tray: tray + 1 })}
                  maxLength={LONGEST_NAME}
                  value={name}
                  onInput={(event) => trays.rename(tray, event.currentTarget.value)}
                />
                <small>{pieces.length}</small>
                <button
                  type="button"
                  class="button"
                  aria-label={t.jigsaw.emptyTray({ tray: trays.nameOf(tray) })}
                  onClick={() => trayHand.unstow(pieces)}
                >
                  {t.jigsaw.empty}
                </button>
                <button
                  type="button"
                  class="button square"
                  aria-label={t.jigsaw.removeTray({ tray: trays.nameOf(tray) })}
                  onClick={() => remove(tray)}
                >
                  <Icon name="trash" />
                </button>
              </li>
            ))}
          </ul>
        )}
        {trays.accepts(all.length) && (
          <button type="button" class="button" onClick={() => trays.add()}>
            <Icon name="plus" />
            {t.jigsaw.newTray}
          </button>
        )}
        <button type="submit" class="button primary">
          {t.jigsaw.done}
        </button>
      </form>
    </Dialog>
  );
}

/** Sends the selected or marked pieces to a tray, or out of one. */
export function MoveDialog({ controls: { table, trayHand }, onClose }: Props): VNode {
  const { trays } = table;
  const pieces = table.chosen.value;
  const count = trays.all.value.length;

  function moveTo(tray?: number): void {
    if (tray === undefined) trayHand.unstow(pieces);
    else trayHand.stow(pieces, { tray });
    onClose();
  }

  return (
    <Dialog title={t.jigsaw.movePieces} onClose={onClose}>
      <div class="stack">
        {trays.all.value.map((_, tray) => (
          <button key={tray} type="button" class="button" onClick={() => moveTo(tray)}>
            {trays.nameOf(tray)}
          </button>
        ))}
        {trays.accepts(count) && (
          <button type="button" class="button" onClick={() => moveTo(count)}>
            <Icon name="plus" />
            {t.jigsaw.newTray}
          </button>
        )}
        {pieces.some((piece) => trays.stowed.value.has(piece)) && (
          <button type="button" class="button" onClick={() => moveTo()}>
            {t.jigsaw.ontoTable}
          </button>
        )}
      </div>
    </Dialog>
  );
}

interface Props {
  controls: Controls;
  onTrays(): void;
  onClose(): void;
}

/** What a keen player wants and a newcomer does not need to see. */
export function TableDialog({ controls: { table, sorter }, onTrays, onClose }: Props): VNode {
  function tidyByColour(): void {
    onClose();
    sorter.tidyByColour();
  }
  return (
    <Dialog title={t.jigsaw.table} onClose={onClose}>
      <div class="stack">
        <div class="row jigsaw-sorting">
          <button type="button" class="button" onClick={tidyByColour}>
            {t.jigsaw.tidyByColour}
          </button>
          <button type="button" class="button" onClick={onTrays}>
            {t.jigsaw.openTrays}
          </button>
        </div>
        <fieldset class="choices jigsaw-finishes">
          <legend>{t.jigsaw.surface}</legend>
          {Object.entries(FINISHES).map(([name, finish]) => (
            <label key={name}>
              <input
                type="radio"
                name="table-finish"
                checked={tableFinish.value === name}
                onChange={() => {
                  tableFinish.value = name as FinishName;
                }}
              />
              <canvas width={72} height={32} ref={(canvas) => void (canvas && paintSwatch(canvas, finish))} />
              {t.jigsaw.finish({ finish: name })}
            </label>
          ))}
        </fieldset>
        {!table.isMystery && <Toggle label={t.jigsaw.guide} state={showsGuide} />}
        <Toggle label={t.jigsaw.sound} state={playsSound} />
        <button type="button" class="button primary" onClick={onClose}>
          {t.jigsaw.done}
        </button>
      </div>
    </Dialog>
  );
}
