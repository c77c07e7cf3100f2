// Holds the docs to the product. The embedding guide's snippets have a test of their own.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { core } from "./core.js";

const pages = [".", "docs"].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(root, folder, name)),
);
const text = (path) => readFileSync(path, "utf8");
const doc = (name) => text(join(root, "docs", name));
const snippets = (page, language) =>
  [...page.matchAll(/^```(\w*)\r?\n(.*?)^```/gms)].filter((match) => match[1] === language).map((match) => match[2]);

test("the API's snippets give the values in their comments", async () => {
  const program = snippets(doc("api.md"), "js")
    .join("\n")
    .replace("leeway-router/core", pathToFileURL(join(root, "dist/core.js")))
    .replace(/^(.*); \/\/ (.*)$/gm, "claims.push([$1, $2]);");
  const { claims } = await import(`data:text/javascript,${encodeURIComponent(`export const claims = [];${program}`)}`);
  assert.ok(claims.length > 10);
  for (const [actual, expected] of claims) assert.deepEqual(actual, expected);
});

test("every other script or markup is one that is run", () => {
  const run = [...snippets(doc("api.md"), "js"), ...snippets(doc("embedding.md"), "html")];
  for (const page of pages)
    for (const snippet of ["js", "html"].flatMap((language) => snippets(text(page), language)))
      assert.ok(run.includes(snippet), `${page}: ${snippet}`);
});

test("the sample files and links open", () => {
  const [saved] = snippets(doc("board-file.md"), "");
  assert.equal(core.read(saved).board.text(), saved);
  const [grid, nets, infile] = snippets(doc("course-files.md"), "");
  for (const files of [[grid, nets], [infile]]) assert.equal(core.wire(core.read(files).board).nets.length, 2);
  const links = pages.flatMap((page) => text(page).match(/(?<=`#)(g|example)=[^`]*/g) ?? []);
  assert.ok(links.length > 5);
  for (const link of links) assert.deepEqual(core.read(link).assumptions, [], link);
});

test("every setting and example is listed", () => {
  const names = [
    ...text(join(root, "src/settings.rs")).matchAll(/\(Setting::\w+, "([\w-]+)", Kind/g),
    ...text(join(root, "www/i18n/examples.ts")).matchAll(/"example-([\w-]+)"/g),
  ].map((match) => match[1]);
  assert.ok(names.includes("first-label") && names.includes("circuit"));
  for (const name of names) assert.ok(doc("settings.md").includes(`\n| \`${name}\` |`), name);
});

test("every link between pages leads somewhere", () => {
  for (const page of pages) {
    for (const [, file, anchor] of text(page).matchAll(/\]\(([^)#:]*)(?:#([^)]*))?\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(target), `${page}: ${file}`);
      if (!anchor) continue;
      const headings = text(target)
        .toLowerCase()
        .match(/(?<=^#+ ).*/gm);
      const anchors = headings.map((heading) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-"));
      assert.ok(anchors.includes(anchor), `${page}: ${file}#${anchor}`);
    }
  }
});
