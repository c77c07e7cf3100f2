import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { root } from "../../scripts/shell.js";

async function load(file) {
  const entryPoints = [join(root, "www/i18n", file)];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** Every code that the Rust files under these paths can send, even where `msg!` chooses between several. */
function codesIn(...paths) {
  const files = readdirSync(join(root, "src"), { recursive: true })
    .filter((name) => name.endsWith(".rs") && paths.some((path) => name.startsWith(path)))
    .map((name) => readFileSync(join(root, "src", name), "utf8").split("#[cfg(test)]")[0]);
  const firstArguments = files.flatMap((source) => source.match(/msg!\(\s*("[^"]*"|if .*?else \{[^}]*\})/gs) ?? []);
  return new Set(firstArguments.flatMap((argument) => argument.match(/(?<=")[a-z][a-z\d-]*(?=")/g) ?? []));
}

const [{ dictionary }, { messages }] = await Promise.all([load("index.ts"), load("messages.ts")]);

test("the element has words for every message of the core", () => {
  const codes = codesIn("");
  assert.ok(codes.has("say-wall") && codes.has("row-length"));
  assert.deepEqual(
    [...codes].filter((code) => !(code in dictionary) && !(code in messages)),
    [],
  );
});

test("the headless API has words for every error that it can throw", () => {
  const codes = codesIn("board", "read", "link", "search", "settings", "examples", "memory", "export");
  assert.ok(codes.has("link-damaged"));
  assert.deepEqual(
    [...codes].filter((code) => !(code in messages)),
    [],
  );
});

test("each translation uses every argument that the English does, and closes its bold", () => {
  for (const [code, [english, ...others]] of Object.entries({ ...dictionary, ...messages })) {
    for (const argument of english.match(/\{\d\}/g) ?? [])
      assert.ok(
        others.every((wording) => wording.includes(argument)),
        `${code} ${argument}`,
      );
    for (const wording of [english, ...others]) assert.equal(wording.split("**").length % 2, 1, code);
  }
});
