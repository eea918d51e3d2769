// The picture that a chat app shows with a link. The puzzle is in the fragment, which no host sees, so one picture
// serves every link. It has no text, since the build has no fonts.
import { piece, png } from "./drawing.js";

const [WIDTH, HEIGHT] = [1200, 630];
const [COLUMNS, ROWS] = [8, 5];
/** The knight's square and those it leaps to, as column and row. They keep to the middle, which small previews crop to. */
const PATH = [
  [2, 3],
  [3, 1],
  [5, 2],
];

export function previewPicture() {
  const squares = Array.from({ length: COLUMNS * ROWS }, (_, index) => {
    const [x, y] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    return `<rect x="${x * 100}" y="${y * 100}" width="100" height="100" fill="${(x + y) % 2 ? "#b9c7b0" : "#efe6d2"}"/>`;
  });
  const points = PATH.map((square) => square.map((place) => place * 100 + 50)).join(" ");
  const line = `<polyline points="${points}" fill="none" stroke="#2456c7" stroke-width="9" stroke-dasharray="0 17" stroke-linecap="round"/>`;
  const pieces = PATH.map(([x, y], step) => {
    const drawing = step
      ? piece("pawn", "#fffdf8", "#1d2731", "#1d2731")
      : piece("knight", "#2456c7", "#12265c", "#fff");
    return `<g transform="translate(${x * 100} ${y * 100})">${drawing}</g>`;
  });
  const shapes = [...squares, line, ...pieces].join("");
  return png(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 40 800 420">${shapes}</svg>`, WIDTH);
}

/**
 * Chat apps need the picture's whole address. There is no `og:url`, which some would open in place of the puzzle's link.
 * @param {string} site the public address of the site's folder, or of its page
 * @param {string} picture the picture's address within the site
 */
export function previewTags(site, picture) {
  if (!/^https?:\/\//.test(site) || !URL.canParse(site)) {
    throw new Error(`SITE_URL must be an address such as https://example.org/horseplay/, and is ${site}`);
  }
  const folder = new URL(site);
  folder.pathname = folder.pathname.replace(/(\/|\/index\.html)?$/, "/");
  const properties = {
    "og:image": new URL(picture, folder).href.replaceAll("&", "&amp;"),
    "og:image:width": WIDTH,
    "og:image:height": HEIGHT,
    "og:image:alt": "A knight leaps to two pawns on a chessboard",
  };
  const tags = Object.entries(properties).map(([name, content]) => `<meta property="${name}" content="${content}">`);
  return `${tags.join("")}<meta name="twitter:card" content="summary_large_image">`;
}
