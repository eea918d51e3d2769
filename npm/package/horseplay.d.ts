// What the entry points use of the module that wasm-pack makes from src/js.rs.
export default function init(): Promise<unknown>;
export function initSync(source: { module: Uint8Array }): unknown;
export function solve(link: string): string;
export function judge(puzzle: string, utf8: Uint8Array): string;
