import { type Command, Option } from 'commander';
import { factsOf, KINDS } from '../../schema/kinds/kinds.ts';
import {
  ALL_OPTIONS,
  kindsWithOption,
  meaningsOf,
  type OptionSchema,
} from '../../schema/make/option-schemas.ts';
import { READERS } from '../../schema/make/option-text.ts';
import type { Kind } from '../../schema/puz/puzzle.ts';
import { parser } from './values.ts';

/** Adds a flag for each option of each kind. The help groups them by the kinds that they fit. */
export function addRecipeFlags(command: Command): Command {
  const options = [...ALL_OPTIONS].map(([name, schema]) => ({
    name,
    schema,
    ...groupOf(kindsWithOption(name)),
  }));
  for (const { name, schema, heading } of options.sort((a, b) => a.rank - b.rank))
    command.addOption(flagFor(name, schema).helpGroup(`${heading}:`));
  return command;
}

function groupOf(kinds: Kind[]): { heading: string; rank: number } {
  const [first, ...others] = kinds.map(factsOf);
  if (first && others.length === 0) return { heading: first.label, rank: 0 };
  if (first && others.every(({ source }) => source === first.source))
    return { heading: `From a ${first.source}`, rank: 1 };
  return kinds.length < KINDS.length
    ? { heading: 'Several kinds', rank: 2 }
    : { heading: 'Any kind', rank: 3 };
}

function flagFor(name: string, { 'x-text': reader = '' }: OptionSchema): Option {
  const meanings = meaningsOf(name);
  const help = meanings.map(({ schema, kinds }) =>
    meanings.length > 1 ? `${kinds.join(', ')}: ${describeOption(schema)}` : describeOption(schema),
  );
  const argument = meanings[0]?.schema['x-argument'];
  const option = new Option(argument ? `--${name} <${argument}>` : `--${name}`, help.join('\n'));
  const read = READERS[reader];
  return read ? option.argParser(parser(read)) : option;
}

export function describeOption({ description, default: usual }: OptionSchema): string {
  const shown = usual instanceof Object ? Object.values(usual).join('x') : usual;
  return usual === undefined ? `${description}` : `${description} (default: ${shown})`;
}
