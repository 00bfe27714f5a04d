import type { VNode } from 'preact';
import { Icon, type IconName } from '../../ui/Icon.tsx';

interface ActionProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  'aria-label'?: string;
  'aria-pressed'?: boolean;
  onClick(): void;
}

/** A button of the status bar. */
export function Action({ icon, label, ...button }: ActionProps): VNode {
  return (
    <button type="button" class="button" {...button}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
