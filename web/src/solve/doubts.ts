// The engine's doubts under the picture, each with a button for every other reading that it offers.

import type { ReadOptions } from "slipmaze";
import { t } from "../language";
import { element, html } from "../ui/dom";
import { noteInWords } from "../ui/messages";
import { sentence } from "../ui/words";
import { type Advice, adviceInWarning } from "./advice";
import { type Attempt, adviceOf } from "./attempts";
import { choiceInWords, refusalInWords } from "./words";

export interface DoubtActions {
  choose(options: ReadOptions): void;
  askForEnds(): void;
}

function button(action: () => void, label: string, result?: string): HTMLButtonElement {
  const made = html(
    "button",
    "",
    html("span", "", label),
    ...(result ? [" ", html("small", "", result)] : []),
  );
  made.addEventListener("click", action);
  return made;
}

/** While ends are being set the line under the picture asks for them, so a refusal is told here. */
export function showDoubts(attempt: Attempt | undefined, isPicking: boolean, actions: DoubtActions): void {
  const rowOf = (words: string, { choices, asksForEnds }: Advice) => {
    const buttons = choices.map((choice) =>
      button(() => actions.choose(choice.options), ...choiceInWords(choice)),
    );
    if (asksForEnds && !isPicking) buttons.push(button(() => actions.askForEnds(), t("Set both ends")));
    const parts = [words && html("p", "", words), buttons.length > 0 && html("div", "offers", ...buttons)];
    const shown = parts.filter((part) => part instanceof HTMLElement);
    return shown.length > 0 ? [html("li", "", ...shown)] : [];
  };
  const { solution, source } = attempt ?? {};
  const rows = (solution?.warnings ?? []).flatMap((warning) => {
    const advice = adviceInWarning(warning, Boolean(source?.photo ?? solution?.code));
    return rowOf(sentence(noteInWords(advice.words)), advice);
  });
  if (attempt?.refusal) rows.push(...rowOf(isPicking ? refusalInWords(attempt) : "", adviceOf(attempt)));
  const list = element("solve-doubts");
  list.replaceChildren(...rows);
  list.hidden = rows.length === 0;
}
