type InTurn = <T>(work: () => Promise<T>) => Promise<T>;

/** A line in which each piece of work starts once the one before has ended, well or badly. */
export function takingTurns(): InTurn {
  let last: Promise<void> = Promise.resolve();
  const forget = (): void => {};
  return (work) => {
    const turn = last.then(work);
    // Keeping the result would hold a large one, such as a gift, in memory until the next turn.
    last = turn.then(forget, forget);
    return turn;
  };
}
