/** A puzzle with its answer. `board` is board text, and squares have chess names such as `"d1"`. */
export type Solved = RunnerWon | RunnerLost | Chess2Solved;

export interface RunnerWon {
  puzzle: "runner";
  board: string;
  /** The fewest moves that catch every pawn. */
  moves: number;
  /** The squares that the hunter lands on in one shortest solution. */
  path: string[];
  /** The exact number of shortest solutions. */
  solutions: number;
  conflict?: never;
}

export interface RunnerLost {
  puzzle: "runner";
  board: string;
  moves: null;
  path: [];
  solutions: 0;
  /** Pawns that cannot all be caught, though without any one of them the others can. */
  conflict: string[];
}

export interface Chess2Solved {
  puzzle: "chess2";
  board: string;
  threatened: string[];
}

/**
 * Solves the puzzle in a whole URL or a bare fragment, such as `#board=8/8/8/8/p7/8/5N2/3p4`.
 * @throws an `Error` that names the cause, for a bad link
 */
export function solve(link: string): Solved;

/**
 * Answers a contest file, one line per case.
 * @throws an `Error` with the line, the case and the cause, for a bad file
 */
export function judge(puzzle: Solved["puzzle"], text: string): string;
