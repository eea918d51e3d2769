/** @typedef {{ work: string, figure: string, goal: string }} Figure */

export const seed = process.env.SEED ?? "1";

/** @type {(time: number) => string} */
export const ms = (time) => `${time < 99.5 ? time.toPrecision(2) : time.toFixed(0)} ms`;

/** @type {(work: string, figure: string, goal?: string) => Figure} */
export const row = (work, figure, goal = "") => ({ work, figure, goal });
