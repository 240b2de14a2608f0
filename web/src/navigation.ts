// The browser's history. Each entry holds its view and its game, so that Back and a reload return to them.

import { isRecord } from "./storage";

export interface Place {
  view?: unknown;
  game?: unknown;
}

/** Nothing is in an entry that the visitor has only just made, by an address or a link. */
export const placeNow = (): Place => (isRecord(history.state) ? history.state : {});

export const pageAddress = () => location.href.replace(/#.*/s, "");

export function rememberView(view: string): void {
  const now = placeNow();
  if (now.view === undefined) history.replaceState({ ...now, view }, "");
  else if (now.view !== view) history.pushState({ ...now, view }, "");
}

/** The address keeps a link only while that is the link of the game. */
export function rememberGame(game: { code: string }): void {
  const link = location.hash.startsWith(`#${game.code}`) ? `#${game.code}` : "";
  history.replaceState({ ...placeNow(), game }, "", pageAddress() + link);
}
