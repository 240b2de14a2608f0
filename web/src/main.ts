// Starts the engine, and joins the views.

import { Editor } from "./edit";
import { Importer } from "./edit/import";
import { loadModule } from "./engine/modules";
import { t } from "./language";
import { chooseLanguage, offerLanguages } from "./language/switch";
import { Maker } from "./make";
import { placeNow, rememberView } from "./navigation";
import { Player } from "./play";
import { linkedCode, offerSharing } from "./share";
import { Solver } from "./solve";
import { restore } from "./storage";
import { darkMode, element, isTyping, onClick } from "./ui/dom";
import { ignoreStrayClicks } from "./ui/double-click";
import { listNames } from "./ui/fields";
import { dismiss, explain, notify, setUpNotices } from "./ui/notice";
import { sentences } from "./ui/words";
import type { View, ViewSwitcher } from "./view";

const VIEW_NAMES = ["play", "make", "edit", "solve"] as const;
type ViewName = (typeof VIEW_NAMES)[number];

const viewInHistory = () => VIEW_NAMES.find((name) => name === placeNow().view);

/** A tab that an earlier release opened has its view in a record instead. */
function viewBeforeReload(): ViewName | undefined {
  const isReload = performance
    .getEntriesByType("navigation")
    .some((entry) => entry.toJSON().type === "reload");
  return isReload ? restore("view", ({ name }) => VIEW_NAMES.find((known) => known === name)) : undefined;
}

const highlight = (on: boolean) => document.body.classList.toggle("dropping", on);

class Page implements ViewSwitcher {
  readonly #player = new Player(this);
  readonly #maker = new Maker(this);
  readonly #editor = new Editor(this);
  readonly #solver = new Solver(this);
  readonly #importer = new Importer(this.#editor, () => this.#show("edit"));
  #current: ViewName | undefined;

  constructor() {
    for (const name of VIEW_NAMES) onClick(`show-${name}`, () => this.#show(name));
    offerSharing(() => this.#view);
    offerLanguages(() => this.#view.show());
    darkMode.addEventListener("change", () => this.#view.show());
    addEventListener("popstate", () => {
      dismiss();
      // An entry with no view is a link, which `hashchange` opens.
      const name = viewInHistory();
      if (name) this.#show(name);
    });
    addEventListener("hashchange", () => this.#arrive());
    addEventListener("keydown", (event) => {
      if (!event.defaultPrevented && !isTyping(event) && this.#view.key?.(event)) event.preventDefault();
    });
    this.#takeDrops();
    this.#show(viewInHistory() ?? viewBeforeReload() ?? "play");
    this.#arrive();
  }

  get #view(): View {
    const views = { play: this.#player, make: this.#maker, edit: this.#editor, solve: this.#solver };
    return views[this.#current ?? "play"];
  }

  play(code: string): void {
    this.#show("play");
    this.#player.open(code);
  }

  edit(code: string): void {
    this.#editor.open(code);
    this.#show("edit");
    this.#editor.focus();
  }

  #show(name: ViewName): void {
    rememberView(name);
    if (name === this.#current) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#view.hide?.();
    this.#current = name;
    for (const each of VIEW_NAMES) {
      element(each).hidden = each !== name;
      element(`show-${each}`).ariaCurrent = each === name ? "page" : null;
    }
    this.#view.show();
  }

  /** Shows what the present entry of the browser's history holds, or else the link in its address. */
  #arrive(): void {
    const { game } = placeNow();
    this.#show(viewInHistory() ?? "play");
    try {
      const code = game ? undefined : linkedCode();
      if (code) this.#player.open(code);
      else this.#player.returnTo(game);
    } catch (error) {
      this.#player.returnTo(undefined);
      notify(
        sentences(t("This link cannot be opened."), explain(error), t("Your own work is as you left it.")),
        "bad",
      );
    }
  }

  #takeDrops(): void {
    const take = (data: DataTransfer | null, event: Event) => {
      const files = [...(data?.files ?? [])];
      const text = data?.getData("text/plain") ?? "";
      if (files.length === 0 && (!text || isTyping(event))) return;
      event.preventDefault();
      dismiss();
      const first = files[0] ?? new Blob([text]);
      if (!this.#view.take?.(first)) this.#importer.take([first, ...files.slice(1)]);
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
  ignoreStrayClicks();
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
    textContent: sentences(t("The page could not start."), explain(error)),
  });
});
