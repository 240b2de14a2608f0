// Starts the engine, and joins the three views.

import { Editor } from "./edit";
import { Importer } from "./edit/import";
import { loadModule } from "./engine/modules";
import { Maker } from "./make";
import { Player } from "./play";
import { chooseLanguage, offerLanguages } from "./language/switch";
import { Solver } from "./solve";
import { forgetLink, linkedCode, offerSharing } from "./share";
import { restore, store } from "./storage";
import { darkMode, element, isTyping, onClick } from "./ui/dom";
import { listNames } from "./ui/fields";
import { explain, notify, setUpNotices } from "./ui/notice";
import type { ViewSwitcher, View } from "./view";

const VIEW_NAMES = ["play", "make", "edit", "solve"] as const;
type ViewName = (typeof VIEW_NAMES)[number];

const highlight = (on: boolean) => document.body.classList.toggle("dropping", on);

class Page implements ViewSwitcher {
  readonly #player = new Player(this);
  readonly #maker = new Maker(this);
  readonly #editor = new Editor(this);
  readonly #solver = new Solver(this);
  readonly #importer = new Importer((level) => {
    this.#editor.open(level);
    this.#show("edit");
  });
  #current: ViewName = "play";

  constructor() {
    for (const name of VIEW_NAMES) onClick(`show-${name}`, () => this.#show(name));
    offerSharing(() => this.#view.code());
    offerLanguages(() => this.#view.show());
    darkMode.addEventListener("change", () => this.#view.show());
    addEventListener("hashchange", () => this.#openLink());
    addEventListener("keydown", (event) => {
      if (!isTyping(event) && this.#view.key?.(event)) event.preventDefault();
    });
    this.#takeDrops();
    const saved = restore("view", ({ name }) => VIEW_NAMES.find((known) => known === name));
    const isReload = performance
      .getEntriesByType("navigation")
      .some((entry) => entry.toJSON().type === "reload");
    // A reload stays where it was, even if the address still holds the link that it came by.
    this.#show(isReload ? (saved ?? "play") : "play");
    if (!isReload || location.hash !== `#${this.#player.code()}`) this.#openLink();
  }

  get #view(): View {
    return { play: this.#player, make: this.#maker, edit: this.#editor, solve: this.#solver }[this.#current];
  }

  play(code: string): void {
    this.#show("play");
    this.#player.open(code);
  }

  edit(code: string): void {
    this.#editor.open({ code, open: [] });
    this.#show("edit");
    this.#editor.focus();
  }

  #show(name: ViewName): void {
    this.#view.hide?.();
    this.#current = name;
    for (const each of VIEW_NAMES) {
      element(each).hidden = each !== name;
      element(`show-${each}`).ariaCurrent = each === name ? "page" : null;
    }
    store("view", { name });
    this.#view.show();
  }

  #openLink(): void {
    try {
      const code = linkedCode();
      if (code) this.play(code);
    } catch (error) {
      forgetLink();
      notify(`This link cannot be opened. ${explain(error)} Your own work is as you left it.`, "bad");
    }
  }

  #takeDrops(): void {
    const take = (data: DataTransfer | null, event: Event) => {
      const [file] = data?.files ?? [];
      const text = data?.getData("text/plain");
      if (!file && (!text || isTyping(event))) return;
      event.preventDefault();
      const source = file ?? new Blob([text ?? ""]);
      if (!this.#view.take?.(source)) this.#importer.take(source);
    };

    addEventListener("dragover", (event) => {
      event.preventDefault();
      highlight(true);
    });
    addEventListener("dragleave", () => highlight(false));
    addEventListener("drop", (event) => {
      highlight(false);
      take(event.dataTransfer, event);
    });
    addEventListener("paste", (event) => take(event.clipboardData, event));
  }
}

async function start(): Promise<Page> {
  chooseLanguage();
  setUpNotices();
  await loadModule("play");
  // Someone who has begun to play will soon want a hint or another puzzle. If this fails, the job that needs it tries again.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => void loadModule("standard").catch(() => {}), { once: true, capture: true });
  }
  listNames(document.body);
  element("loading").hidden = true;
  return new Page();
}

start().catch((error: unknown) => {
  Object.assign(element("loading"), {
    hidden: false,
    textContent: `The page could not start. ${explain(error)}`,
  });
});
