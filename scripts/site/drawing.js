// What the pictures that the build makes have in common.
import { readFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";

/** A piece in a square 100 wide. @type {(name: string, fill: string, outline: string, details: string) => string} */
export function piece(name, fill, outline, details) {
  const shapes = readFileSync(`static/pieces/${name}.svg`, "utf8").replace(/<\/?svg[^>]*>/g, "");
  const pen = 'stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round"';
  return `<g fill="${fill}" stroke="${outline}" color="${details}" ${pen}>${shapes}</g>`;
}

/** @type {(svg: string, width: number) => Buffer} */
export const png = (svg, width) =>
  new Resvg(svg, { fitTo: { mode: "width", value: width }, font: { loadSystemFonts: false } }).render().asPng();
