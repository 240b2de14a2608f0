// The first click of a double click may change the page, and the second must not press whatever has taken its place.

/** As long as systems allow for a double click, and as far as a hand moves in one. */
const DOUBLE_CLICK_MS = 500;
const SAME_PLACE_PX = 5;

let last: { control: Element | null; click: MouseEvent } | undefined;

const controlOf = ({ target }: Event) =>
  target instanceof Element ? target.closest("button, label, summary, a") : null;

/** Whether a press is the second of a double click that began on a control. */
export function repeatsClick({ clientX, clientY, timeStamp }: MouseEvent): boolean {
  if (!last?.control || timeStamp - last.click.timeStamp > DOUBLE_CLICK_MS) return false;
  return Math.hypot(clientX - last.click.clientX, clientY - last.click.clientY) < SAME_PLACE_PX;
}

const onClick = (click: MouseEvent) => {
  // The keyboard and scripts click without a count.
  if (click.detail === 0) return;
  const control = controlOf(click);
  if (click.detail > 1 && last?.control && control !== last.control) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else last = { control, click };
};

export function ignoreStrayClicks(): void {
  addEventListener("click", onClick, true);
}
