import type { VNode } from 'preact';
import { properties } from '../../schema/api/upload-requests.schema.json';
import { isSite } from './api.ts';
import { message, title } from './draft.ts';

const LIMITS = properties.order.properties;

/** Where the puzzle has no room for them, the title becomes its name, unless a site chooses that. */
export function TitleAndMessage({ carriesWords }: { carriesWords: boolean }): VNode {
  const left = LIMITS.message.maxLength - message.value.length;
  return (
    <>
      {(carriesWords || !isSite()) && (
        <label class="field">
          Title
          <input
            type="text"
            placeholder="Summer at the lake"
            autocomplete="off"
            maxLength={LIMITS.title.maxLength}
            value={title.value}
            onInput={({ currentTarget }) => {
              title.value = currentTarget.value;
            }}
          />
        </label>
      )}
      {carriesWords && (
        <label class="field">
          Message for the finish
          <textarea
            rows={3}
            placeholder="Happy birthday, Grandma!"
            maxLength={LIMITS.message.maxLength}
            value={message.value}
            onInput={({ currentTarget }) => {
              message.value = currentTarget.value;
            }}
          />
          <small>
            {left < 100 ? `Room for ${left} more characters.` : 'Optional. It stays hidden until the end.'}
          </small>
        </label>
      )}
    </>
  );
}
