import type { Diagnostic } from './diagnostic.ts';
import type { Coded, Values } from './messages/coded.ts';

/** A fault in a file, with that file's absolute path. */
export interface FileDiagnostic extends Diagnostic {
  path: string;
}

interface Extras extends ErrorOptions {
  diagnostics?: readonly FileDiagnostic[];
}

/** An error from the catalogue, or the code and the English of one that no page shows. */
export type Reason = [reason: Coded, extras?: Extras] | [code: string, message: string, extras?: Extras];

/** A refusal that is written for people. Its message names the cause and the fix; its code never changes. */
export class CodedError extends Error {
  readonly code: string;
  readonly values: Values | undefined;
  /** Empty unless the cause lies at some place in a .puz file or a manifest. */
  readonly diagnostics: readonly FileDiagnostic[];

  constructor(...given: Reason) {
    const [first, second, third] = given;
    const reason: Coded = typeof first === 'string' ? { code: first, message: String(second) } : first;
    const extras = typeof second === 'string' ? third : second;
    super(reason.message, extras);
    this.diagnostics = extras?.diagnostics ?? [];
    this.code = reason.code;
    this.values = reason.values;
  }

  /** As plain data, which can be sent, stored or made part of another error. */
  get reason(): Coded {
    const { code, message, values } = this;
    return { code, message, ...(values && { values }) };
  }
}

/** A file or value that cannot be used. The CLI exits 1. */
export class InputError extends CodedError {
  override name = 'InputError';
}

/** Options that are out of range or do not go together. The CLI exits 2. */
export class UsageError extends CodedError {
  override name = 'UsageError';
}

export function locatedIn(path: string, diagnostics: readonly Diagnostic[]): FileDiagnostic[] {
  return diagnostics.map((diagnostic) => ({ path, ...diagnostic }));
}
