// Links: the page's address, `#`, and a puzzle code. The code has its own version and checksum.

import { isCode } from "slipmaze/internal";
import { puzzleOf } from "./engine";
import { t } from "./language";
import { pageAddress } from "./navigation";
import { element, find, input, onClick } from "./ui/dom";
import { sentences } from "./ui/words";
import type { View } from "./view";

/** Some mail and chat programs cut a link that is longer. */
const SAFE_LENGTH = 2000;

/** The code in the page's address, if there is anything after its `#`. Throws if that is no whole code. */
export function linkedCode(): string | undefined {
  // The engine passes over a full stop or a bracket after a code, but the browser has escaped some of those.
  const [code] = new URLSearchParams(location.hash.slice(1)).keys();
  if (!code) return undefined;
  if (!isCode(code)) throw new Error(t("what follows its # is not a puzzle code; copy the whole link again"));
  return puzzleOf(code).code;
}

function noteOn(link: string): string {
  if (location.protocol === "file:") {
    return t("This link opens the file on this computer. To anyone else, send the code: Import takes it.");
  }
  return sentences(
    t("The link holds the whole puzzle, and nothing is uploaded."),
    link.length > SAFE_LENGTH && t("It is long, and some programs cut long links: a file is safer."),
  );
}

async function copy(what: string): Promise<void> {
  const field = input(`share-${what}`);
  field.select();
  let status = t("It is copied.");
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    status = t("It is selected. This browser leaves the copying to you.");
  }
  element("share-status").textContent = status;
}

export function offerSharing(currentView: () => View): void {
  onClick("share", () => {
    const code = currentView().code();
    const link = `${pageAddress()}#${code}`;
    input("share-code").value = code;
    input("share-link").value = link;
    element("share-note").textContent = sentences(noteOn(link), currentView().lostFromCode?.());
    element("share-status").textContent = "";
    find("#share-dialog", HTMLDialogElement).showModal();
  });
  for (const what of ["link", "code"]) onClick(`share-${what}-copy`, () => void copy(what));
}
