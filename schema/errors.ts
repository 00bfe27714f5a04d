/** A file or value that cannot be used. The message names the cause and the fix; the CLI exits 1. */
export class InputError extends Error {}

/** Options that are out of range or do not go together; the CLI exits 2. */
export class UsageError extends Error {}
