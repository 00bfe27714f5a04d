import type { Failure } from '../../../schema/api/responses.ts';
import refusals from '../../../schema/generated/messages/refusals.js';
import type { Values } from '../../../schema/messages/runtime.ts';

/** The English of each refusal in `schema/messages/`. The player knows them too, and shows them in its language. */
export { refusals };

type Code = keyof typeof refusals;
type ValuesOf<Wording> = Wording extends (values: infer Given) => string ? [values: Given] : [];

export type Coded = Pick<Failure, 'message' | 'code' | 'values'>;

/** A refusal's message, with the code and the values by which a client can say it in other words. */
export function coded<Name extends Code>(code: Name, ...given: ValuesOf<(typeof refusals)[Name]>): Coded {
  const wording = refusals[code] as string | ((values?: Values) => string);
  const [values] = given as Values[];
  return { message: typeof wording === 'string' ? wording : wording(values), code, values };
}
