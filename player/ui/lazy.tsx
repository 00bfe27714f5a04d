import type { ComponentType, FunctionComponent } from 'preact';
import { useLoaded } from './use-loaded.ts';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  let cached: ComponentType<Props> | undefined;
  return (props) => {
    const { value } = useLoaded(load, []);
    cached ??= value;
    const Component = cached;
    return Component ? <Component {...props} /> : null;
  };
}
