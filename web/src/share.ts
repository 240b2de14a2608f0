// Links: the page's address, `#`, and a puzzle code. The code has its own version and checksum.

import { isCode } from "slipmaze/internal";
import { puzzleOf } from "./engine";
import { element, find, input, onClick } from "./ui/dom";

/** Some mail and chat programs cut a link that is longer. */
const SAFE_LENGTH = 2000;

const pageAddress = () => location.href.replace(/#.*/s, "");

/** The code in the page's address, if there is anything after its `#`. Throws if that is no whole code. */
export function linkedCode(): string | undefined {
  const code = location.hash.slice(1);
  if (code === "") return undefined;
  if (!isCode(code)) throw new Error("what follows its # is not a puzzle code; copy the whole link again");
  return puzzleOf(code).code;
}

/** Takes the code off the address, so that a reload does not go back to it. */
export function forgetLink(): void {
  if (location.hash) history.replaceState(null, "", pageAddress());
}

function noteOn(link: string): string {
  if (location.protocol === "file:") {
    return "This link opens the file on this computer. To anyone else, send the code: Import takes it.";
  }
  const warning =
    link.length > SAFE_LENGTH ? " It is long, and some programs cut long links: a file is safer." : "";
  return `The link holds the whole puzzle, and nothing is uploaded.${warning}`;
}

async function copy(what: string): Promise<void> {
  const field = input(`share-${what}`);
  field.select();
  let status = `The ${what} is copied.`;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    status = `The ${what} is selected. This browser leaves the copying to you.`;
  }
  element("share-status").textContent = status;
}

export function offerSharing(currentCode: () => string): void {
  onClick("share", () => {
    const code = currentCode();
    const link = `${pageAddress()}#${code}`;
    input("share-code").value = code;
    input("share-link").value = link;
    element("share-note").textContent = noteOn(link);
    element("share-status").textContent = "";
    find("#share-dialog", HTMLDialogElement).showModal();
  });
  for (const what of ["link", "code"]) onClick(`share-${what}-copy`, () => void copy(what));
}
