import { addToHead, hasOrigin } from "./page.js";

/**
 * Sets the content security policy. In a sandboxed frame some Safaris match nothing to 'self' (WebKit bugs 308756 and
 * 316847), so the host is named as well, which only a script can do for a site that may be copied anywhere.
 */
export function restrictToOwnHost() {
  const own = hasOrigin || location.protocol === "file:" ? "'self'" : `'self' ${location.origin}`;
  const directives = [
    `default-src ${own}`,
    `script-src ${own} 'wasm-unsafe-eval'`,
    `style-src ${own} 'unsafe-inline'`,
    `img-src ${own} blob: data:`,
    `connect-src ${own} data:`,
    `worker-src ${own} blob:`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  addToHead("meta", { httpEquiv: "Content-Security-Policy", content: directives.join("; ") });
}
