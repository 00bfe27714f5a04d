import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Toggle } from '../../../ui/fields.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { t } from '../../../ui/language/messages.ts';
import type { Tool } from '../../board.ts';
import { paintSwatch } from '../draw/texture.ts';
import { FINISHES, type FinishName, playsSound, showsGuide, tableFinish } from '../preferences.ts';
import type { Controls } from '../table/controls.ts';
import type { Flag } from '../table/table.ts';

const LONGEST_NAME = 24;

interface Props {
  controls: Controls;
  onClose(): void;
}

const DIALOGS = { sort: SortDialog, trays: TraysDialog, move: MoveDialog, table: SurfaceDialog };

export type DialogName = 'sort' | 'trays' | 'move' | 'table';

export function TableDialog({ name, ...props }: Props & { name: DialogName }): VNode {
  const Shown = DIALOGS[name];
  return <Shown {...props} />;
}

/** The ways to find pieces among many. */
function SortDialog({ controls: { table, sorter }, onClose }: Props): VNode {
  const roomTidy = sorter.roomTidy();
  const flip = (flag: Flag): Pick<Tool, 'isOn' | 'onClick'> => ({
    isOn: flag.value,
    onClick: () => (flag.value = !flag.value),
  });
  const ways: Tool[] = [
    { icon: 'edges', label: t.jigsaw.edges, hint: t.jigsaw.edgesHint, ...flip(table.showsEdgesOnly) },
    { icon: 'tidy', label: t.jigsaw.tidy, hint: t.jigsaw.tidyHint, onClick: () => sorter.tidy() },
    { icon: 'image', label: t.jigsaw.tidyByColour, onClick: () => sorter.tidyByColour() },
    { icon: 'select', label: t.jigsaw.select, hint: t.jigsaw.selectHint, ...flip(table.isSelecting) },
  ];
  if (table.multiplayer) {
    const onClick = (): void => roomTidy && sorter.takeBack(roomTidy);
    ways.push({ icon: 'users', label: t.jigsaw.takeBackTidy, isIdle: !roomTidy, onClick });
  }
  return (
    <Dialog title={t.jigsaw.sort} onClose={onClose}>
      <div class="stack jigsaw-ways">
        {ways.map(({ icon, label, hint, isOn, isIdle, onClick }) => (
          <button
            key={icon}
            type="button"
            class="button"
            title={hint}
            aria-pressed={isOn}
            disabled={isIdle}
            onClick={() => {
              onClose();
              onClick();
            }}
          >
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** Makes, names, empties and removes trays. */
function TraysDialog({ controls: { table, trayHand }, onClose }: Props): VNode {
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
              // A row that moves up is a new one, so that the second of two clicks on a bin misses it.
              <li key={`${tray}/${all.length}`} class="field">
                <input
                  aria-label={t.jigsaw.trayName({ tray: tray + 1 })}
                  placeholder={t.jigsaw.tray({ tray: tray + 1 })}
                  maxLength={LONGEST_NAME}
                  value={name}
                  onInput={(event) => trayHand.renameTray(tray, event.currentTarget.value)}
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
                  onClick={() => trayHand.removeTray(tray)}
                >
                  <Icon name="trash" />
                </button>
              </li>
            ))}
          </ul>
        )}
        {trays.accepts(all.length) && (
          <button type="button" class="button" onClick={() => trayHand.addTray()}>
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
function MoveDialog({ controls: { table, trayHand }, onClose }: Props): VNode {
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

function SurfaceDialog({ controls: { table }, onClose }: Props): VNode {
  return (
    <Dialog title={t.jigsaw.table} onClose={onClose}>
      <div class="stack">
        <fieldset class="choices jigsaw-finishes">
          <legend>{t.jigsaw.surface}</legend>
          <label class="automatic">
            <input
              type="radio"
              name="table-finish"
              checked={tableFinish.value === 'auto'}
              onChange={() => {
                tableFinish.value = 'auto';
              }}
            />
            {t.jigsaw.automatic}
          </label>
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
