// What every frame is made of: one top bar, the board, one row of tools, and a menu for the rest.
import { type ReadonlySignal, signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { thumbnailUrl } from '../backend/backend.ts';
import type { FrameProps, Tool } from '../kinds/board.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { t } from '../ui/language/messages.ts';

/** Where there is room, the menu's entries join the row of tools, if they come to no more than this. */
const MAX_TOOLS = 8;

/** game.css has the same query. */
const roomy = matchMedia('(min-width: 60rem) and (min-height: 30rem)');
const hasRoom = signal(roomy.matches);
roomy.addEventListener('change', () => {
  hasRoom.value = roomy.matches;
});

/** False on a phone or an upright tablet, where whatever is not a tool is in the menu. */
export const isRoomy: ReadonlySignal<boolean> = hasRoom;

interface StageProps extends Pick<FrameProps, 'session' | 'status' | 'tools' | 'menu' | 'wide' | 'children'> {
  /** The frame's own buttons. They are in the top bar where there is room, and otherwise in the menu. */
  commands?: Tool[];
  /** As `commands`, but at the end of the row of tools. */
  exits?: Tool[];
  /** Ends the menu where there is no room for a page's header. */
  links?: ComponentChildren;
  /** Beside the board, or under it on an upright screen. */
  side?: ComponentChildren;
}

export function Stage(props: StageProps): VNode {
  const { session, status, tools, menu = [], commands = [], exits = [], links, side, wide, children } = props;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const isOpenPlan = isRoomy.value;
  const showsAll = isOpenPlan && tools.length + menu.length <= MAX_TOOLS;
  // A menu of one entry would only hide it.
  const showsCommands = isOpenPlan || (!links && menu.length + commands.length + exits.length === 1);
  const groups = [
    showsAll ? [] : menu,
    [...(showsCommands ? [] : commands), ...(isOpenPlan ? [] : exits)],
  ].filter(({ length }) => length);
  const isOver = session.status.value !== 'playing';
  return (
    <div class={`game${wide ? ' wide' : ''}${isOver ? ' over' : ''}`}>
      <div class="game-bar">
        <h1 dir="auto">{titleOf(session.opened.puzzle)}</h1>
        <section class="game-status" aria-label={t.shell.statusBar}>
          <dl>{status}</dl>
        </section>
        <div class="game-commands">
          {showsCommands && commands.map((tool) => <ToolButton key={tool.icon} tool={tool} look="quiet" />)}
          {groups.length > 0 && (
            <button
              type="button"
              class="button quiet"
              aria-haspopup="dialog"
              onClick={() => setMenuOpen(true)}
            >
              <Icon name="menu" />
              {t.shell.menu}
            </button>
          )}
        </div>
      </div>
      <div class="game-board">{children}</div>
      <div class="game-side">{side}</div>
      <ToolRow tools={[...tools, ...(showsAll ? menu : [])]} exits={isOpenPlan ? exits : []} />
      {isMenuOpen && (
        <Menu groups={groups} onClose={() => setMenuOpen(false)}>
          {!isOpenPlan && links}
        </Menu>
      )}
    </div>
  );
}

/** Tools go by their place, so that one whose label changes keeps the focus. */
export function ToolRow({ tools, exits = [] }: { tools: Tool[]; exits?: Tool[] }): VNode | null {
  if (tools.length + exits.length === 0) return null;
  return (
    <fieldset class="game-tools" aria-label={t.shell.tools}>
      {tools.map((tool, place) => (
        <ToolButton key={place} tool={tool} />
      ))}
      {exits.map((tool) => (
        <ToolButton key={tool.icon} tool={tool} look="exit" />
      ))}
    </fieldset>
  );
}

interface MenuProps {
  groups: Tool[][];
  onClose(): void;
  children: ComponentChildren;
}

function Menu({ groups, onClose, children }: MenuProps): VNode {
  const closing = (tool: Tool): Tool => ({
    ...tool,
    onClick(): void {
      onClose();
      // A dialog that opens next hands the focus back to the menu's button, and a board takes input again.
      setTimeout(tool.onClick);
    },
  });
  return (
    <Dialog title={t.shell.menu} onClose={onClose}>
      <div class="game-menu">
        {groups.map((group, index) => (
          <div key={index}>
            {group.map((tool, place) => (
              <ToolButton key={place} tool={closing(tool)} />
            ))}
          </div>
        ))}
        {children}
      </div>
    </Dialog>
  );
}

function ToolButton({ tool, look = '' }: { tool: Tool; look?: string }): VNode {
  const { icon, label, onClick, isOn, isIdle, isPrimary, hint } = tool;
  return (
    <button
      type="button"
      class={`button ${isPrimary ? 'primary' : look}`}
      title={hint}
      aria-pressed={isOn}
      aria-disabled={isIdle || undefined}
      // A click leaves the keyboard with the board.
      onMouseDown={(event) => event.preventDefault()}
      onClick={isIdle ? undefined : () => onClick()}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

/** The picture to aim for, which a tap enlarges. A mystery has none. */
export function Thumbnail({
  opened,
  picture,
}: {
  opened: OpenedPuzzle;
  picture: ComponentChildren;
}): VNode | null {
  const [isEnlarged, setEnlarged] = useState(false);
  const url = thumbnailUrl(opened);
  if (!url) return null;
  return (
    <>
      <button type="button" class="thumbnail" aria-label={t.shell.enlarge} onClick={() => setEnlarged(true)}>
        <img src={url} alt="" />
        <span>
          <Icon name="zoom-in" />
        </span>
      </button>
      {isEnlarged && (
        <Dialog wide title={titleOf(opened.puzzle)} onClose={() => setEnlarged(false)}>
          <div class="enlarged">{picture ?? <img src={url} alt={t.shell.finishedPuzzle} />}</div>
        </Dialog>
      )}
    </>
  );
}
