import type { Move } from "slipmaze";
import { Search } from "slipmaze/internal";
import { element, enable, find, input, onClick } from "../ui/dom";
import { type StatusLine, say } from "../ui/notice";
import { count, figure } from "../ui/words";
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
    onClick("watch-run", () => (this.#timer === undefined ? this.#play() : this.#pause()));
    onClick("watch-step", () => {
      this.#pause();
      this.#advance(this.#begun(), 1);
    });
    onClick("watch-stop", () => this.stop());
    this.#method.addEventListener("change", () => this.stop());
  }

  /** Ends any search, and says whether there was one. */
  stop(): boolean {
    if (!this.#run) return false;
    this.#run.search.close();
    this.#run = undefined;
    this.#pause();
    this.area.markAbandoned([]);
    enable("watch-stop", false);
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
      enable("watch-stop", true);
      element("play-next").hidden = true;
      this.area.stage.root.scrollIntoView({ block: "nearest" });
    }
    return this.#run;
  }

  #play(): void {
    const run = this.#begun();
    const eventsPerSecond = 2 ** (input("watch-speed").valueAsNumber - (this.area.slides ? 1 : 0));
    const pause = Math.max(1000 / eventsPerSecond, 30);
    this.#timer = setTimeout(() => this.#play(), pause);
    element("watch-run").textContent = "Pause";
    this.#advance(run, Math.round((eventsPerSecond * pause) / 1000));
  }

  #pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    element("watch-run").textContent = "Watch";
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
    const effort = `${count(tried, "move")} tried`;
    if (!isOver) {
      const found = best ? `, best so far ${best.length}` : "";
      return [`Searching: ${effort}, ${figure(stack.length)} on the stack${found}.`, "plain"];
    }
    if (!best) return [`No way out, with ${effort}.`, "bad"];
    const which = this.#method.value === "exhaustive" ? "The shortest" : "The first";
    return [`${which} route has ${count(best.length, "move")}, with ${effort}.`, "good"];
  }
}
