// What the page says when the app cannot speak for itself. The markup is in index.html.
import { MESSAGES } from "./messages.js";
import { likelyLanguage, parsed } from "./page.js";

/** A module with one function type, from `externref` to `v128`: the newest features that the app needs. */
const PROBE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 6, 1, 0x60, 1, 0x6f, 1, 0x7b]);

/** @param {unknown} error */
const isTrap = (error) => "WebAssembly" in window && error instanceof WebAssembly.RuntimeError;

function whyNotStarted() {
  if (!("WebAssembly" in window && WebAssembly.validate(PROBE))) return "oldBrowser";
  try {
    new WebAssembly.Module(PROBE);
    return "missingFile";
  } catch {
    return "forbidden";
  }
}

/** @type {(cause: keyof typeof MESSAGES.en, wanted: string, detail?: string) => void} */
function show(cause, wanted, detail = "") {
  if (document.getElementById("stopped")) return;
  const language = wanted in MESSAGES ? /** @type {keyof typeof MESSAGES} */ (wanted) : "en";
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("stopped-template"));
  document.body.append(template.content.cloneNode(true));
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("stopped"));
  const [message, small, button] = dialog.querySelectorAll("p, small, button");
  dialog.lang = language;
  message.textContent = MESSAGES[language][cause];
  small.textContent = detail;
  button.textContent = MESSAGES[language].reload;
  button.addEventListener("click", () => location.reload());
  // Only a later modal dialog goes above an open one. Nothing works behind it, so Esc does not get rid of it.
  dialog.addEventListener("close", () => dialog.showModal());
  dialog.showModal();
}

/** A panic in Rust ends as a trap, after which the app's state cannot be trusted. */
export function reportCrashes() {
  /** @param {unknown} error */
  const report = (error) => isTrap(error) && show("crashed", document.documentElement.lang);
  addEventListener("error", (event) => report(event.error));
  addEventListener("unhandledrejection", (event) => report(event.reason));
}

/** Otherwise the board would look empty. */
export function reportForbiddenImages() {
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, disposition }) => {
    const hidesPieces = effectiveDirective === "img-src" && blockedURI.startsWith("data") && disposition === "enforce";
    if (hidesPieces) show("noImages", likelyLanguage());
  });
}

/** @param {unknown} error */
export async function reportFailedStart(error) {
  await parsed;
  show(isTrap(error) ? "crashed" : whyNotStarted(), likelyLanguage(), String(error));
}
