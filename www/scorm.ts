// An exercise as a SCORM 1.2 package.

import { strToU8, Zip, ZipPassThrough } from "fflate/browser";
import { escapeMarkup, lessonFile } from "./files.ts";

function manifest(title: string): string {
  const heading = `<title>${escapeMarkup(title)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="leeway" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course">${heading}<item identifier="item" identifierref="exercise">${heading}</item></organization></organizations>
<resources><resource identifier="exercise" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource></resources>
</manifest>`;
}

export function scormPackage(title: string, link: string): Blob {
  const parts: BlobPart[] = [];
  const zip = new Zip((_, bytes) => parts.push(bytes as BlobPart));
  const page = lessonFile(link).replace(" data-leeway=", " data-scorm$&");
  for (const [name, text] of [
    ["imsmanifest.xml", manifest(title)],
    ["index.html", page],
  ]) {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(strToU8(text), true);
  }
  zip.end();
  return new Blob(parts);
}
