import { useMemo } from 'preact/hooks';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { setting } from '../../storage/settings.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { tilesLookAlike } from './look-alike.ts';

/** Whether tiles show their numbers, and the way to switch that. The choice is remembered for each puzzle. */
export function useNumbers(opened: OpenedPuzzle<SliderPuzzle>): [boolean, () => void] {
  const choice = useMemo(
    () => setting<boolean | null>(`numbers/${opened.id}`, null, (stored) => typeof stored === 'boolean'),
    [opened],
  );
  const alike = useLoaded(() => tilesLookAlike(opened), [opened]);
  const hasNumbers = choice.value ?? alike.value ?? alike.failed;
  return [
    hasNumbers,
    () => {
      choice.value = !hasNumbers;
    },
  ];
}
