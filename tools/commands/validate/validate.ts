import { InputError } from '../../../schema/errors.ts';
import { checkArgument, checkOptions, WORK_OPTIONS } from '../../system/calls.ts';
import { checkTargets, type ValidateOptions, type Validation, validationOf } from './report.ts';

/**
 * Checks .puz files, folders and globs, less what those that start with `!` match. A file's faults are in the
 * result. A target that matches nothing, or a folder that cannot be searched, rejects with an InputError.
 */
export async function validate(
  targets: readonly string[] = ['.'],
  options: ValidateOptions = {},
): Promise<Validation> {
  checkArgument('targets', targets, 'a list of one or more paths');
  checkOptions(options, {
    strict: 'true or false',
    allowEmpty: 'true or false',
    fix: 'true or false',
    ...WORK_OPTIONS,
  });
  const { reports, failures, passedOver } = await checkTargets(targets, options);
  if (failures.length > 0) throw new InputError('badTarget', failures.join('\n'));
  return validationOf(reports, passedOver);
}
