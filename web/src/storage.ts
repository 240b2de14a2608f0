// What the page remembers. docs/web.md specifies each record, and later releases must keep reading them: a record
// that has to change its meaning gets a key with a new version.

import { t } from "./language";
import { notify } from "./ui/notice";

type Name = "view" | "language" | "play" | "games" | "course" | "make" | "edit" | "pack" | "solve";

const keyOf = (name: Name) => `slipmaze.v1.${name}`;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

let hasWarned = false;

export function store(name: Name, record: object): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(record));
  } catch {
    if (!hasWarned)
      notify(t("This browser is not saving your work. Download it before you leave the page."), "warn");
    hasWarned = true;
  }
}

function stored(name: Name): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** What `read` makes of a record. If there is none, or `read` throws, the page starts that part afresh. */
export function restore<T>(name: Name, read: (record: Record<string, unknown>) => T): T | undefined {
  const json = stored(name);
  if (json === null) return undefined;
  try {
    return read(Object(JSON.parse(json)));
  } catch {
    notify(t("Some of what this browser saved for the page is damaged, so that part starts afresh."), "warn");
    return undefined;
  }
}

/** Calls `changed` when another tab stores that record. */
export function onStoredElsewhere(name: Name, changed: () => void): void {
  addEventListener("storage", ({ key }) => key === keyOf(name) && changed());
}
