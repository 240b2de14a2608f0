/** One of Play, Make, Edit and Solve. */
export interface View {
  /** Called whenever it comes on the screen, or the colours or the language change while it is there. */
  show(): void;
  hide?(): void;
  /** The puzzle to share. Throws if there is none. */
  code(): string;
  /** What its code does not hold, as a sentence. */
  lostFromCode?(): string | undefined;
  /** Says whether it took the key. */
  key?(event: KeyboardEvent): boolean;
  /** Says whether it took what was dropped or pasted: a `File`, or else text. What it leaves goes to the editor. */
  take?(source: Blob): boolean;
}

/** How one view hands a puzzle to another. */
export interface ViewSwitcher {
  play(code: string): void;
  edit(code: string): void;
}
