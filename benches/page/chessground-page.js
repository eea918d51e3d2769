// Runs in the browser: lichess's board, doing the drawing that one of our edits needs, and no solving.
import { Chessground } from "@lichess-org/chessground";

/** @typedef {import("@lichess-org/chessground/types").Key} Key */

const element = /** @type {HTMLElement} */ (document.querySelector("#board"));
const { fen, edits } = /** @type {{ fen: string, edits: { square: Key, path: Key[] }[] }} */ (
  JSON.parse(element.dataset.work ?? "")
);
const board = Chessground(element, { fen, animation: { enabled: false } });

element.addEventListener("click", () => {
  const [{ square, path }] = edits.splice(0, 1);
  board.setPieces(new Map([[square, board.state.pieces.has(square) ? undefined : { role: "pawn", color: "black" }]]));
  board.setAutoShapes(path.slice(1).map((dest, move) => ({ orig: path[move], dest, brush: "blue" })));
  // It would wait for the next frame, which would count against it.
  board.state.dom.redrawNow();
  history.replaceState(null, "", `#board=${board.getFen()}`);
});
