import type { StatusLine } from "../ui/notice";

/** What the table says about the puzzle or the book on it. */
export interface Caption {
  title: string;
  subtitle: string;
  line: StatusLine;
  isBusy: boolean;
  /** Whether the picture is not what the forms describe. */
  isStale: boolean;
}
