// What the scripts of package.json do. Each sets itself up first.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setUpBrowser, setUpLinters, setUpPackages, setUpRust, TARGET } from "./setup.js";
import { root, run } from "./shell.js";

const [command, ...rest] = process.argv.slice(2);

// npm also runs `prepare` after a plain install in a checkout, where only packing needs the build.
const installingHere = ["ci", "install"].includes(process.env.npm_command ?? "") && !process.env._PACOTE_NO_PREPARE_;
// Before version 11, `npm pack` runs it even when told to ignore scripts.
if (command === "prepare" && (installingHere || process.env.npm_config_ignore_scripts === "true")) process.exit();

setUpPackages();
setUpRust();
const { build } = await import("./build.js");
await build();

if (command === "start") {
  const { serve } = await import("./serve.js");
  console.log(`Leeway is at ${(await serve(Number(process.env.PORT ?? 8080))).url}`);
} else if (command === "test") {
  setUpLinters();
  setUpBrowser();
  run("cargo", "fmt", "--all", "--check");
  run("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings");
  run("cargo", "clippy", "--locked", "--target", TARGET, "--", "-D", "warnings");
  run("npx", "oxfmt", "--check");
  run("npx", "oxlint", "--deny-warnings");
  run("npx", "tsc");
  run("cargo", "test", "--locked");
  const tests = readdirSync(join(root, "tests/browser")).filter((name) => name.endsWith(".test.js"));
  run(
    process.execPath,
    "--test",
    "--test-concurrency=2",
    "--test-timeout=480000",
    ...tests.map((name) => `tests/browser/${name}`),
  );
} else if (command === "pictures") {
  setUpBrowser();
  run(process.execPath, "scripts/pictures.js");
} else if (command === "bench") {
  setUpBrowser();
  run(process.execPath, "benches/run.js", ...rest);
}
