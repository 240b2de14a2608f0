// Finding and making elements. Text only ever enters the page as text.

export function find<T extends Element>(selector: string, type: new () => T, root: ParentNode = document): T {
  const found = root.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${selector}`);
}

export const element = (id: string) => find(`#${id}`, HTMLElement);
export const input = (id: string) => find(`#${id}`, HTMLInputElement);
export const form = (id: string) => find(`#${id}`, HTMLFormElement);

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Record<string, string | number> = {},
  ...children: Node[]
): SVGElementTagNameMap[K] {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

export function setAttributes(target: Element, attributes: Record<string, string | number | boolean>): void {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, String(value));
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function enable(id: string, enabled: boolean): void {
  setAttributes(element(id), { "aria-disabled": !enabled });
}

export function onClick(id: string, action: () => void): void {
  const button = element(id);
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/** Calls `choose` with the value of whichever button of a group is pressed. */
export function onChoice(id: string, choose: (value: string) => void): void {
  element(id).addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button) choose(button.value);
  });
}

export function markChoice(id: string, value: string): void {
  for (const button of element(id).querySelectorAll("button")) {
    setAttributes(button, { "aria-pressed": button.value === value });
  }
}

/** Shows the parts of a view that are `data-for` that group, and hides those for another. */
export function showOnly(view: string, group: string): void {
  for (const part of element(view).querySelectorAll<HTMLElement>("[data-for]")) {
    part.hidden = part.dataset.for !== group;
  }
}

/** Whether a key or a paste belongs to a field or a dialog, and so is no shortcut. */
export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.closest("input:not([type=checkbox]), select, textarea, dialog") !== null
  );
}

/** The Latin letter of a key. On a layout with other letters, it is the one that an English keyboard has there. */
export function letterOf({ key, code }: KeyboardEvent): string | undefined {
  return (/^[a-z]$/i.exec(key)?.[0] ?? /^Key(.)$/.exec(code)?.[1])?.toLowerCase();
}

/** Whether a key is one of the chords for undo and redo. */
export function historyStepOf(event: KeyboardEvent): "undo" | "redo" | undefined {
  const letter = event.ctrlKey || event.metaKey ? letterOf(event) : undefined;
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

export const darkMode = matchMedia("(prefers-color-scheme: dark)");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
