// The document, while it is still being read.

/** A sandboxed frame or a file on disk has none. */
export const hasOrigin = window.origin !== "null";

export const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** @type {(tag: string, properties: object) => void} */
export const addToHead = (tag, properties) =>
  document.head.append(Object.assign(document.createElement(tag), properties));

/** The tag with the address of a file that the build has named. @type {(name: string) => HTMLMetaElement | null} */
export const builtFile = (name) => document.querySelector(`meta[name="${name}"]`);

/** The link's language or else the browser's, for use until the app has chosen. */
export const likelyLanguage = () => /\blang=(\w\w)/.exec(location.hash)?.[1] ?? navigator.language.slice(0, 2);
