import type { Failure } from '../../schema/api/responses.ts';

interface Traits {
  /** The same request may succeed later, as when the server is away or busy. */
  isTemporary?: boolean;
  /** The server has put it in the log already. */
  isLogged?: boolean;
  /** What the server calls it, and the values in its message. */
  refusal?: Pick<Failure, 'code' | 'values'>;
}

/** The location of every failure to reach the server. */
export const NETWORK = 'network';

/** A failure with a message for the person playing. It is in English, for the log, and translated when shown. */
export class PlayerError extends Error {
  /** The file and line, or the part of the player, at fault. */
  readonly location: string;
  readonly traits: Traits;

  constructor(message: string, location: string, traits: Traits = {}) {
    super(message);
    this.location = location;
    this.traits = traits;
  }
}
