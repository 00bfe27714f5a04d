import { type ComponentChild, h } from 'preact';
import { TAG_MARK, type Tagged } from '../../../schema/messages/runtime.ts';

/** Shows a message's tags as elements of the same names, with the attributes that are given for each. */
export function rich(message: Tagged, attributes: Record<string, object> = {}): ComponentChild[] {
  // Plain text, a tag's name and the text inside it take turns.
  return String(message)
    .split(TAG_MARK)
    .map((part, index, parts) =>
      index % 3 === 1 ? h(part, { ...attributes[part] }, parts[index + 1]) : index % 3 === 0 && part,
    );
}
