import type { Move } from "slipmaze";
import { Search } from "slipmaze/internal";
import { t } from "../language";
import { element, find, input, onClick } from "../ui/dom";
import { type StatusLine, reveal, say } from "../ui/notice";
import { count, figure, sentences } from "../ui/words";
import type { MoveAnimation, PlayArea } from "./area";

/** One search, as far as it has been shown. */
interface ShownSearch {
  search: Search;
  stack: Move[];
  abandoned: Map<string, Move>;
  tried: number;
  best?: Move[];
  isOver: boolean;
}

/** While a search shows, its buttons take the place of the game's, so that they are on the screen with the board. */
function showControls(isWatching: boolean): void {
  element("watch-tools").hidden = !isWatching;
  for (const id of ["play-tools", "play-offers", "watch-starters"]) element(id).hidden = isWatching;
}

/** Shows the engine's depth-first search in place of the game, step by step. */
export class Watch {
  readonly #method = find("#watch-method", HTMLSelectElement);
  #run: ShownSearch | undefined;
  #timer: number | undefined;

  /** @param resume Puts the game back on the screen. */
  constructor(
    private readonly area: PlayArea,
    private readonly resume: () => void,
  ) {
    for (const id of ["watch-begin", "watch-run"]) {
      onClick(id, () => {
        if (this.#timer === undefined) this.#play();
        else this.#pause();
        element("watch-run").focus({ preventScroll: true });
      });
    }
    for (const id of ["watch-first-step", "watch-step"]) {
      onClick(id, () => {
        this.#pause();
        this.#advance(this.#begun(), 1);
        element("watch-step").focus({ preventScroll: true });
      });
    }
    onClick("watch-stop", () => {
      this.stop();
      area.stage.root.focus({ preventScroll: true });
    });
    this.#method.addEventListener("change", () => this.stop());
  }

  /** Ends any search, and says whether there was one. */
  stop(): boolean {
    if (!this.#run) return false;
    this.#run.search.close();
    this.#run = undefined;
    this.#pause();
    this.area.markAbandoned([]);
    showControls(false);
    this.resume();
    return true;
  }

  /** Trying every route takes a limit. */
  offerMethods(hasLimit: boolean): void {
    find("[value=exhaustive]", HTMLOptionElement, this.#method).disabled = !hasLimit;
    if (!hasLimit) this.#method.value = "backtrack";
  }

  #begun(): ShownSearch {
    if (this.#run?.isOver) this.stop();
    if (!this.#run) {
      const search = new Search(this.area.stage.puzzle, this.#method.value);
      this.#run = { search, stack: [], abandoned: new Map(), tried: 0, isOver: false };
      showControls(true);
      this.area.choose(undefined);
      reveal("play");
    }
    return this.#run;
  }

  #play(): void {
    const run = this.#begun();
    const eventsPerSecond = 2 ** (input("watch-speed").valueAsNumber - (this.area.slides ? 1 : 0));
    const pause = Math.max(1000 / eventsPerSecond, 30);
    this.#timer = setTimeout(() => this.#play(), pause);
    element("watch-run").textContent = t("Pause");
    this.#advance(run, Math.round((eventsPerSecond * pause) / 1000));
  }

  #pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    element("watch-run").textContent = t("Watch");
  }

  #advance(run: ShownSearch, most: number): void {
    const events = run.search.next(most);
    let animation: MoveAnimation | undefined;
    for (const event of events) {
      if ("advance" in event) {
        run.stack.push(event.advance);
        run.tried++;
        animation = { move: event.advance };
      } else if ("retreat" in event) {
        const move = event.retreat;
        run.stack.pop();
        run.abandoned.set([move.from, move.to].join(), move);
        animation = { move, backwards: true };
      } else run.best = [...run.stack];
    }
    run.isOver = events.length < most;
    if (run.isOver) this.#pause();
    const shown = run.isOver ? (run.best ?? []) : run.stack;
    this.area.markAbandoned(run.abandoned.values());
    this.area.show(shown, most === 1 ? animation : undefined);
    element("play-moves").textContent = String(shown.length);
    say("play", this.#describe(run));
  }

  #describe({ isOver, best, tried, stack }: ShownSearch): StatusLine {
    const values = {
      tried: count(tried, "move"),
      stack: figure(stack.length),
      best: count(best?.length ?? 0, "move"),
    };
    if (!isOver) {
      const searching = t("Searching: {tried} tried, {stack} on the stack.", values);
      return [sentences(searching, best && t("The best so far has {best}.", values)), "plain"];
    }
    if (!best) return [t("No way out, with {tried} tried.", values), "bad"];
    const isShortest = this.#method.value === "exhaustive";
    const text = isShortest
      ? "The shortest route has {best}, with {tried} tried."
      : "The first route has {best}, with {tried} tried.";
    return [t(text, values), "good"];
  }
}
