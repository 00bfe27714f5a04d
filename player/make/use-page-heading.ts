import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Moves the view and the focus to a heading, for a step that replaces the one before within a page. */
export function usePageHeading(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}
