// The app's icons, made from the knight's drawing.
import { piece, png } from "./drawing.js";
import { write } from "./staging.js";

/** @type {(corner: number, scale: number) => string} */
function icon(corner, scale) {
  const knight = piece("knight", "#fffdf8", "#12265c", "#12265c");
  const tile = `<rect x="-50" y="-50" width="100" height="100" rx="${corner}" fill="#2456c7"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">${tile}<g transform="scale(${scale}) translate(-47 -50)">${knight}</g></svg>`;
}

export function writeIcons() {
  write("icons/icon.svg", icon(20, 1));
  for (const width of [192, 512]) {
    // Launchers crop the icon to a shape of their own, so the knight keeps to the middle.
    write(`icons/icon-${width}.png`, png(icon(0, 0.72), width));
  }
}
