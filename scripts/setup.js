// Installs whatever a fresh clone lacks.

import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { output, root, run, which } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

/** @returns {void} */
export function setUpPackages() {
  const installed = join(root, "node_modules/.package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs) return;
  run("npm", "ci", "--ignore-scripts", "--include=dev");
}

/** @returns {void} */
export function setUpRust() {
  if (existsSync(output("rustc", "--print", "target-libdir", "--target", TARGET) ?? "")) return;
  const prefix = join(root, ".tools/rust");
  if (!existsSync(join(prefix, "lib/rustlib", TARGET))) {
    if (!which("micromamba")) return run("rustup", "target", "add", TARGET);
    run(
      "micromamba",
      "create",
      "-qy",
      "-p",
      prefix,
      "-c",
      "conda-forge",
      `rust=${CONDA_RUST}`,
      `rust-std-${TARGET}=${CONDA_RUST}`,
    );
  }
  process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
}

/** @returns {void} */
export function setUpLinters() {
  if (!output("cargo", "clippy", "--version") || !output("cargo", "fmt", "--version"))
    run("rustup", "component", "add", "clippy", "rustfmt");
}

/**
 * The Chromium named by `LEEWAY_CHROMIUM` or found on PATH. Without one, Playwright's own is used.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.LEEWAY_CHROMIUM ?? which("chromium", "chromium-browser", "google-chrome");
}

/** @returns {void} */
export function setUpBrowser() {
  if (findChromium()) return;
  if (
    process.getuid?.() === 0 &&
    which("apt-get") &&
    output("apt-get", "update") !== undefined &&
    output("apt-cache", "show", "chromium")
  ) {
    return run("apt-get", "install", "-y", "--no-install-recommends", "chromium");
  }
  run("npx", "playwright-core", "install", "chromium");
}
