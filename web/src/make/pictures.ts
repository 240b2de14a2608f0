// Pictures, and groups of buttons that show them.

import { html } from "../ui/dom";

/** As an image, an SVG can run no script and shares no ids with the page. */
export const addressOf = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** It has no words of its own. */
export const imageOf = (svg: string) => Object.assign(html("img", ""), { src: addressOf(svg), alt: "" });

/** Makes the buttons of a grid one stop for Tab, with the arrows to move among them. */
export function moveByArrows(grid: HTMLElement, moved?: (button: HTMLButtonElement) => void): void {
  grid.addEventListener(
    "focusin",
    ({ target }) => target instanceof HTMLButtonElement && setTabStop(grid, target),
  );
  grid.addEventListener("keydown", (event) => {
    const buttons = [...grid.querySelectorAll("button")];
    const columns = buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length;
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    const next = buttons[buttons.findIndex((button) => button === event.target) + step];
    if (!next) return;
    next.focus();
    moved?.(next);
  });
}

export function setTabStop(grid: HTMLElement, stop: HTMLButtonElement | undefined): void {
  for (const button of grid.querySelectorAll("button")) button.tabIndex = button === stop ? 0 : -1;
}
