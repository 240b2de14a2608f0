import type { EditorLevel, Standing } from "slipmaze/internal";
import { lookOf, puzzleOf } from "../engine";
import { language, t } from "../language";
import { darkMode, element, html, setAttributes } from "../ui/dom";
import { joined } from "../ui/words";
import { isSketch } from "./pack";

/** A picture of more cells than this would show nothing, and be slow. */
const MOST_PICTURED_CELLS = 4000;

/** One level's button. */
interface Slot {
  button: HTMLButtonElement;
  picture: HTMLElement;
  badge: HTMLElement;
  level?: EditorLevel;
}

function thumbnailOf(level: EditorLevel): Node | string {
  if (isSketch(level)) return "?";
  const puzzle = puzzleOf(level.code);
  if (puzzle.width * puzzle.height > MOST_PICTURED_CELLS) return `${puzzle.width}×${puzzle.height}`;
  const src = `data:image/svg+xml,${encodeURIComponent(puzzle.to("svg", lookOf(darkMode.matches)))}`;
  return Object.assign(html("img", ""), { src, alt: "", draggable: false });
}

/** The pack's levels in a row, to choose one from. */
export class Strip {
  readonly #root = element("edit-strip");
  readonly #slots: Slot[] = [];
  /** A picture is drawn when it comes on the screen. */
  readonly #observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      const slot = this.#slots.find(({ button }) => button === target);
      if (slot?.level) slot.picture.replaceChildren(thumbnailOf(slot.level));
      this.#observer.unobserve(target);
    }
  });
  #look = "";
  #at = 0;

  constructor(private readonly choose: (at: number) => void) {
    this.#root.addEventListener("keydown", (event) => {
      const at = { ArrowLeft: this.#at - 1, ArrowRight: this.#at + 1, Home: 0, End: this.#slots.length - 1 }[
        event.key
      ];
      if (at === undefined) return;
      event.preventDefault();
      choose(at);
      this.#slots[this.#at]?.button.focus();
    });
  }

  show(levels: readonly EditorLevel[], at: number): void {
    const look = `${darkMode.matches} ${language()}`;
    for (const { button } of this.#slots.splice(levels.length)) button.remove();
    for (const [index, level] of levels.entries()) {
      const slot = this.#slots[index] ?? this.#addSlot();
      setAttributes(slot.button, { "aria-pressed": index === at, tabindex: index === at ? 0 : -1 });
      if (slot.level === level && look === this.#look) continue;
      slot.level = level;
      slot.button.title = slot.button.ariaLabel = joined(
        t("Level {n}", { n: index + 1 }),
        puzzleOf(level.code).title,
      );
      this.#observer.observe(slot.button);
    }
    [this.#look, this.#at] = [look, at];
    this.#scrollTo(at);
  }

  /** Marks the levels that repeat another, or have no solution. */
  showStandings(standings: (Standing | undefined)[]): void {
    for (const [index, { badge }] of this.#slots.entries()) {
      const { repeats = null, isUnsolvable } = standings[index] ?? {};
      badge.textContent = isUnsolvable ? "!" : repeats === null ? "" : `=${repeats + 1}`;
    }
  }

  #addSlot(): Slot {
    const index = this.#slots.length;
    const [picture, badge] = [html("span", "picture"), html("span", "badge")];
    const button = html("button", "", picture, html("span", "number", String(index + 1)), badge);
    button.addEventListener("click", () => this.choose(index));
    this.#root.append(button);
    return (this.#slots[index] = { button, picture, badge });
  }

  /** Only sideways: the page must stay where it is. */
  #scrollTo(at: number): void {
    const [box, strip] = [
      this.#slots[at]?.button.getBoundingClientRect(),
      this.#root.getBoundingClientRect(),
    ];
    if (box) this.#root.scrollLeft += Math.min(box.left - strip.left, Math.max(box.right - strip.right, 0));
  }
}
