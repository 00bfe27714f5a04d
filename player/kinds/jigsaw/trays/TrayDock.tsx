import type { RefObject, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../../ui/Icon.tsx';
import { t } from '../../../ui/language/messages.ts';
import type { Controls } from '../table/controls.ts';
import { TrayStrip } from './TrayStrip.tsx';
import './trays.css';

interface DockProps {
  controls: Controls;
  /** The table's element. */
  host: RefObject<HTMLElement | null>;
  isPaused: boolean;
  onManage(): void;
}

/** The trays under the table. A drag finds its place here by `data-tray` and `data-piece`. A single tray needs no tabs. */
export function TrayDock({ controls, host, isPaused, onManage }: DockProps): VNode | null {
  const { trays } = controls.table;
  const [isTall, setTall] = useState(false);
  const [all, open, target] = [trays.all.value, trays.open.value, trays.target.value];
  if (all.length === 0) return null;
  const { resting, lifted } = controls.table;
  const isTableBare = resting.value.length + lifted.value.size === 0;
  return (
    <section class={isTall ? 'tray-dock tall' : 'tray-dock'} aria-label={t.jigsaw.trays} inert={isPaused}>
      {isTableBare && <p class="tray-hint">{t.jigsaw.dragUp}</p>}
      <div class={target === open ? 'tray target' : 'tray'}>
        <TrayStrip controls={controls} host={host} />
        <div class="tray-buttons">
          <button
            type="button"
            class="button quiet"
            title={t.jigsaw.showMore}
            aria-label={t.jigsaw.showMore}
            aria-expanded={isTall}
            onClick={() => setTall(!isTall)}
          >
            <span class="icon icon-up" aria-hidden="true" />
          </button>
          <button
            type="button"
            class="button quiet"
            title={t.jigsaw.trays}
            aria-label={t.jigsaw.trays}
            onClick={onManage}
          >
            <Icon name="pencil" />
          </button>
        </div>
      </div>
      {(all.length > 1 || all[0]?.name) && (
        <div class="tray-tabs">
          {all.map(({ pieces }, tray) => (
            <button
              key={tray}
              type="button"
              class={target === tray ? 'button quiet target' : 'button quiet'}
              aria-pressed={tray === open}
              data-tray={tray}
              onClick={() => (trays.open.value = tray)}
            >
              <span>{trays.nameOf(tray)}</span> <small>{pieces.length}</small>
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
