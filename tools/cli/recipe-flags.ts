import { type Command, Option } from 'commander';
import { factsOf, KINDS } from '../../schema/kinds/kinds.ts';
import { ALL_OPTIONS, kindsWithOption, type OptionSchema } from '../../schema/make/option-schemas.ts';
import { READERS } from '../../schema/make/option-text.ts';
import { listOf } from '../../schema/messages/wording.ts';
import { parser } from './values.ts';

/** Adds a flag for each option of each kind. The help groups them by the kinds that they fit. */
export function addRecipeFlags(command: Command): Command {
  const options = [...ALL_OPTIONS].map(([name, schema]) => ({ name, schema, kinds: kindsWithOption(name) }));
  for (const { name, schema, kinds } of options.sort((a, b) => a.kinds.length - b.kinds.length)) {
    const labels = kinds.map((kind) => factsOf(kind).label);
    const heading = kinds.length === KINDS.length ? 'Any kind' : listOf(labels, 'and');
    command.addOption(flagFor(name, schema).helpGroup(`${heading}:`));
  }
  return command;
}

function flagFor(name: string, schema: OptionSchema): Option {
  const { description, default: usual, 'x-argument': argument, 'x-text': reader = '' } = schema;
  const shown = usual instanceof Object ? Object.values(usual).join('x') : usual;
  const help = usual === undefined ? description : `${description} (default: ${shown})`;
  const option = new Option(argument ? `--${name} <${argument}>` : `--${name}`, help);
  const read = READERS[reader];
  return read ? option.argParser(parser(read)) : option;
}
