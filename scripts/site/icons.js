// The app's icons, made from the knight's drawing.
import { readFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { write } from "./staging.js";

/** @type {(corner: number, scale: number) => string} */
function icon(corner, scale) {
  const knight = readFileSync("static/pieces/knight.svg", "utf8").replace(/<\/?svg[^>]*>/g, "");
  const look =
    'fill="#fffdf8" stroke="#12265c" color="#12265c" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round"';
  const tile = `<rect x="-50" y="-50" width="100" height="100" rx="${corner}" fill="#2456c7"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">${tile}<g transform="scale(${scale}) translate(-47 -50)" ${look}>${knight}</g></svg>`;
}

export function writeIcons() {
  write("icons/icon.svg", icon(20, 1));
  for (const value of [192, 512]) {
    // Launchers crop the icon to a shape of their own, so the knight keeps to the middle.
    const picture = new Resvg(icon(0, 0.72), { fitTo: { mode: "width", value }, font: { loadSystemFonts: false } });
    write(`icons/icon-${value}.png`, picture.render().asPng());
  }
}
