// Joins the features' translations, which lie beside their code as say.CODE.json.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Each language's code, with its messages by name as JSON.
 * @type {(isWanted: (name: string) => boolean) => [string, string][]}
 */
export function translations(isWanted) {
  /** @type {Record<string, Record<string, string>>} */
  const languages = {};
  for (const file of readdirSync("src", { recursive: true, encoding: "utf8" }).sort()) {
    const code = file.match(/\bsay\.(\w+)\.json$/)?.[1];
    if (!code) continue;
    languages[code] ??= {};
    for (const [name, message] of Object.entries(JSON.parse(readFileSync(join("src", file), "utf8")))) {
      if (name in languages[code]) throw new Error(`src/${file}: another feature has a message named ${name}`);
      languages[code][name] = message;
    }
  }
  return Object.entries(languages).map(([code, messages]) => [
    code,
    JSON.stringify(messages, Object.keys(messages).filter(isWanted)),
  ]);
}
