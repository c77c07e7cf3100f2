// Files in and out.

import { Opened } from "../build/leeway.js";

export function readFiles(files: Blob[]): Promise<string[]> {
  Opened.checkLength(files.reduce((size, file) => size + file.size, 0));
  const read = (file: Blob): Promise<string> =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.addEventListener("load", () => resolve(reader.result as string));
      reader.addEventListener("error", () => reject({ code: "cannot-load", args: [(file as File).name] }));
      reader.readAsText(file);
    });
  return Promise.all(files.map(read));
}

/** A URL for the content that lasts long enough to be opened or saved. */
export function temporaryUrl(content: BlobPart, type: string): string {
  const url = URL.createObjectURL(new Blob([content], { type }));
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  return url;
}

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  Object.assign(document.createElement("a"), { href: temporaryUrl(content, type), download: name }).click();
}

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&${{ "&": "amp", "<": "lt", ">": "gt", '"': "quot" }[mark]};`);
}

/** The whole app in one file, opening at `link`. */
export function lessonFile(link: string): string {
  const head =
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>Leeway</title>';
  // Spelled apart, or the tag would end the script that this very line is in.
  const [open, close] = ["<", "</"].map((bracket) => `${bracket}script>`);
  return `<!doctype html><html lang="en" data-leeway="${escapeMarkup(link)}">${head}<body>${open}(${leewayScript})()${close}`;
}
