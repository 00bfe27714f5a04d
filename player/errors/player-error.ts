interface Traits {
  /** The same request may succeed later, as when the server is away or busy. */
  isTemporary?: boolean;
  /** The server has put it in the log already. */
  isLogged?: boolean;
}

/** The location of every failure to reach the server. */
export const NETWORK = 'network';

/** A failure with a message written for the person playing. */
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
