// The controls that a message can name. Each says in `data-option` which options of the engine it sets.

const isWords = (node: Node) => node.nodeType === Node.TEXT_NODE || node instanceof HTMLSpanElement;

/** The words of a label or a button, without those of the field in it, and without a remark after a comma. */
export function labelText(label: Element): string {
  const own = [...label.childNodes].filter(isWords).map(({ textContent }) => textContent);
  const text = label.getAttribute("aria-label") ?? own.join("");
  return text
    .replace(/[,，…].*/s, "")
    .replaceAll(/\s+/g, " ")
    .trim();
}

let namedPlace: Element | undefined;

/** Words a message so that it names the controls of `place`, though that is not on show. */
export function namingControlsOf<T>(place: Element, word: () => T): T {
  namedPlace = place;
  try {
    return word();
  } finally {
    namedPlace = undefined;
  }
}

/** An option's controls in the open dialog, or else in the view on show. There may be none. */
export function controlsOf(option: string): HTMLElement[] {
  const place =
    namedPlace ?? document.querySelector("dialog[open]") ?? document.querySelector(".view:not([hidden])");
  return [...(place?.querySelectorAll<HTMLElement>("[data-option]") ?? [])].filter(
    (control) => control.dataset.option?.split(" ").includes(option) && !control.closest("[hidden]"),
  );
}

export const labelsOf = (option: string): string[] => [...new Set(controlsOf(option).map(labelText))];
