import modules, { type Topics } from '../generated/messages/index.js';
import { type Language, TAG_MARK } from './languages.ts';

/** Every text in one language. `errors` is for `sayWith`. */
export type Messages = Topics & { errors: object };

type Compiled = (values: object) => string;

export async function loadMessages(language: Language): Promise<Messages> {
  const { errors, ...topics } = (await modules[language]()).default as Record<
    string,
    Record<string, Compiled>
  >;
  return { ...mapValues(topics, (topic) => mapValues(topic, ready)), errors } as Messages;
}

/** A message with no values is its text. Values lose the tags' mark, so that a user's text cannot become an element. */
function ready(message: Compiled): Compiled | string {
  const plain = (value: unknown): unknown =>
    typeof value === 'string' ? value.replaceAll(TAG_MARK, '') : value;
  return message.length === 0 ? message({}) : (values) => message(mapValues({ ...values }, plain));
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
