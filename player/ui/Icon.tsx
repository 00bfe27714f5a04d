import type { VNode } from 'preact';

export type IconName =
  | 'alert'
  | 'bulb'
  | 'check'
  | 'close'
  | 'down'
  | 'download'
  | 'exit'
  | 'fit'
  | 'flame'
  | 'folder'
  | 'gallery'
  | 'gift'
  | 'globe'
  | 'hash'
  | 'help'
  | 'image'
  | 'link'
  | 'menu'
  | 'next'
  | 'pause'
  | 'pencil'
  | 'play'
  | 'plus'
  | 'previous'
  | 'refresh'
  | 'rotate'
  | 'settings'
  | 'share'
  | 'shuffle'
  | 'trash'
  | 'trophy'
  | 'undo'
  | 'up'
  | 'users'
  | 'zoom-in'
  | 'zoom-out';

/** Decoration only: the control around it carries the label. */
export function Icon({ name }: { name: IconName }): VNode {
  return <span class={`icon icon-${name}`} aria-hidden="true" />;
}
