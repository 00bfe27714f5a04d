/** A failure with a message written for the person playing. */
export class PlayerError extends Error {
  /** The file and line, or the part of the player, at fault. */
  readonly location: string;

  constructor(message: string, location: string) {
    super(message);
    this.location = location;
  }
}
