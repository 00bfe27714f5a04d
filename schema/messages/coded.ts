import english from '../generated/messages/errors.js';

/** A value may be another error or warning, which is then told in the same language. */
export type Values = Record<string, string | number | boolean | Coded>;

/** An error or a warning. Its code and values outlast its wording, and let a page say it in another language. */
export interface Coded {
  code: string;
  /** In English. */
  message: string;
  values?: Values;
}

type Code = keyof typeof english;
type Wording = (values: Record<string, unknown>) => string;

/** One of the errors and warnings in the catalogue. */
export function coded<Name extends Code>(code: Name, ...[values]: Parameters<(typeof english)[Name]>): Coded {
  const said = { code, message: '', ...(values && { values: values as Values }) };
  return { ...said, message: sayWith(english, said) };
}

export function inFile(file: string, reason: Coded): Coded {
  return coded('inFile', { file, reason });
}

/** Several reasons as one, a line each. */
export function joinReasons(first: Coded, ...others: Coded[]): Coded {
  const [next, ...rest] = others;
  return next ? coded('severalReasons', { first, rest: joinReasons(next, ...rest) }) : first;
}

/** In one language's words. What that language lacks, such as an error from a newer server, stays English. */
export function sayWith(wordings: object, { code, message = '', values = {} }: Partial<Coded>): string {
  if (!code || !Object.hasOwn(wordings, code)) {
    // A reason inside it may still have other words here, such as a page's in place of a terminal's.
    const inner = Object.values(values).filter((value) => typeof value === 'object');
    return inner.reduce((text, one) => text.replace(one.message, () => sayWith(wordings, one)), message);
  }
  const said = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? sayWith(wordings, value) : value,
  ]);
  return (wordings[code as keyof object] as Wording)(Object.fromEntries(said));
}

/** Warnings as the API and the routes give them: in English, and again with their codes. */
export interface Warned {
  warnings: string[];
  /** Absent from what an earlier release stored. */
  codedWarnings?: Coded[];
}

export function warned(warnings: Coded[]): Required<Warned> {
  return { warnings: warnings.map(({ message }) => message), codedWarnings: warnings };
}

export function warningsOf({ warnings, codedWarnings }: Warned): Coded[] {
  return codedWarnings ?? warnings.map((message) => ({ code: 'stored', message }));
}
