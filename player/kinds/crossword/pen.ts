// Where the solver is in the grid, and what each key or tap does from there.
import { signal } from '@preact/signals';
import {
  type Direction,
  type Grid,
  gridOf,
  LONGEST_SQUARE,
  type Square,
  type Word,
} from '../../../schema/kinds/crossword/grid.ts';
import type { CrosswordAction, CrosswordState } from '../../../schema/kinds/crossword/rules.ts';
import { capitals, tilesOf } from '../../../schema/lists/alphabet.ts';
import type { CrosswordPuzzle } from '../../../schema/puz/puzzle.ts';
import type { Session } from '../board.ts';

export type CrosswordSession = Session<CrosswordPuzzle, CrosswordState, CrosswordAction>;

export type Reach = 'letter' | 'word' | 'grid';

export class Pen {
  readonly session: CrosswordSession;
  readonly grid: Grid;
  /** Every character that some square holds. */
  readonly characters: ReadonlySet<string>;
  /** A square, and the word through it that is being written, each by its place in the grid. */
  readonly at = signal({ square: 0, word: 0 });
  /** Whether letters gather in one square, until the pen moves. */
  readonly isRebus = signal(false);

  constructor(session: CrosswordSession) {
    this.session = session;
    this.grid = gridOf(session.opened.puzzle);
    this.characters = new Set(this.grid.squares.flatMap(({ text }) => [...text]));
    this.goToWord(
      Math.max(
        0,
        this.grid.words.findIndex((word) => !this.isFilled(word)),
      ),
    );
  }

  get word(): Word {
    return this.grid.words[this.at.value.word] as Word;
  }

  private get square(): Square {
    return this.grid.squares[this.at.value.square] as Square;
  }

  isFilled({ squares }: Word): boolean {
    return squares.every((square) => this.session.state.value.written[square]);
  }

  /** What a square shows. The first letter of a rebus stands for all of it once the grid is solved. */
  shownIn(square: number): string {
    const { solution, written } = this.session.state.value;
    const texts = this.session.status.value === 'won' ? solution : written;
    return capitals(texts[square] ?? '', this.session.opened.puzzle.language);
  }

  squaresIn(reach: Reach): number[] {
    if (reach === 'letter') return [this.at.value.square];
    return reach === 'word' ? this.word.squares : [...this.grid.squares.keys()];
  }

  /** Keeps to `direction` if a word runs that way there. */
  goTo(square: number, direction: Direction = this.word.direction): void {
    const { words } = this.grid.squares[square] as Square;
    this.isRebus.value = false;
    this.at.value = { square, word: (words[direction] ?? words.across ?? words.down) as number };
  }

  /** To its first square even if that is filled, so that the whole answer can be typed. */
  goToWord(index: number): void {
    const { squares, direction } = this.grid.words[index] as Word;
    this.goTo(squares[0] as number, direction);
  }

  /** A tap. On the pen's own square it turns, and on the start of only one word it takes that word. */
  choose(square: number): void {
    const starting = this.grid.words.filter(({ squares }) => squares[0] === square);
    if (square === this.at.value.square) this.turn();
    else if (starting.length === 1 && !this.word.squares.includes(square))
      this.goTo(square, starting[0]?.direction);
    else this.goTo(square);
  }

  turn(): void {
    this.goTo(this.at.value.square, this.word.direction === 'across' ? 'down' : 'across');
  }

  /** An arrow key turns first if it can, and otherwise moves, over any gap. */
  move(direction: Direction, step: 1 | -1): void {
    const { row, column, words } = this.square;
    if (direction !== this.word.direction && words[direction] !== undefined) {
      this.turn();
      return;
    }
    const inLine = [...this.grid.squares.entries()].flatMap(([index, other]) =>
      (direction === 'across' ? other.row === row : other.column === column) ? index : [],
    );
    const next = inLine[inLine.indexOf(this.at.value.square) + step];
    if (next !== undefined) this.goTo(next, direction);
  }

  /** To the nearest word that has a gap, round past the end. In a full grid, any word will do. */
  skip(step: 1 | -1): void {
    const { words } = this.grid;
    const others = words.map(
      (_, turn) => (this.at.value.word + step * (turn + 1) + words.length) % words.length,
    );
    this.goToWord(others.find((index) => !this.isFilled(words[index] as Word)) ?? (others[0] as number));
  }

  /** Takes what a keyboard gave: mostly one character, whose accent the language's tiles keep or drop. */
  type(text: string): void {
    const { language } = this.session.opened.puzzle;
    const tiles = [...text.normalize()].flatMap((one) =>
      this.characters.has(one) ? one : [...tilesOf(one, language)],
    );
    for (const tile of tiles.filter((one) => this.characters.has(one) || /\p{L}/u.test(one))) {
      const before = this.isRebus.value ? this.written() : '';
      if (before.length < LONGEST_SQUARE) this.write(before + tile);
      if (!this.isRebus.value) this.advance(1);
    }
  }

  /** In an empty or revealed square, Backspace steps back first. */
  erase(): void {
    if (this.isRebus.value) {
      this.write([...this.written()].slice(0, -1).join(''));
      return;
    }
    if (this.written() === '' || this.session.state.value.revealed.includes(this.at.value.square))
      this.advance(-1);
    this.write('');
  }

  write(text: string): void {
    if (text !== this.written()) this.session.play({ type: 'write', square: this.at.value.square, text });
  }

  /** Within the word, and no further than its ends. */
  advance(step: number): void {
    const { squares } = this.word;
    const place = squares.indexOf(this.at.value.square) + step;
    this.goTo(squares[Math.max(0, Math.min(squares.length - 1, place))] as number);
  }

  /** Whether the key was one of the grid's. Tab leaves it from the first or the last clue. */
  press({ key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>): boolean {
    const step = shiftKey ? -1 : 1;
    const nextWord = this.at.value.word + step;
    const actions: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => this.move('across', -1),
      ArrowRight: () => this.move('across', 1),
      ArrowUp: () => this.move('down', -1),
      ArrowDown: () => this.move('down', 1),
      Home: () => this.advance(-Infinity),
      End: () => this.advance(Infinity),
      ' ': () => this.turn(),
      Tab: this.grid.words[nextWord] && ((): void => this.goToWord(nextWord)),
      Enter: () => (this.isRebus.value ? this.advance(1) : this.skip(step)),
      Backspace: () => this.erase(),
      Delete: () => this.write(''),
      Insert: () => this.toggleRebus(),
    };
    actions[key]?.();
    return actions[key] !== undefined;
  }

  toggleRebus(): void {
    this.isRebus.value = !this.isRebus.value && hasRebus(this.grid);
  }

  private written(): string {
    return this.session.state.value.written[this.at.value.square] ?? '';
  }
}

export function hasRebus({ squares }: Grid): boolean {
  return squares.some(({ text }) => [...text].length > 1);
}

/** For a press of the mouse, which would take the keyboard away from the pen's square. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}
