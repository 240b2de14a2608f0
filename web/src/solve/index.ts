import type { View, ViewSwitcher } from "../view";

export class Solver implements View {
  constructor(readonly views: ViewSwitcher) {}

  show(): void {}

  code(): string {
    throw new Error("there is no puzzle yet");
  }
}
