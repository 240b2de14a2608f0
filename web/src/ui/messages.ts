// The engine's messages, in the page's language and with the names of the controls that are on show.

import type { ErrorDetails, Phrase } from "slipmaze/internal";
import { language } from "../language";
import { type Controls, wordError, wordNote } from "../language/engine";
import { controlsOf, labelText, labelsOf } from "./labels";

/** Any value can be typed into a field. A list, or a group of radio buttons, has its own words for those it offers. */
function choiceOf(option: string, value: string): string | undefined {
  const choices = controlsOf(option).flatMap((control) => [
    ...control.querySelectorAll<HTMLOptionElement | HTMLInputElement>("select option, [type=radio]"),
  ]);
  if (choices.length === 0) return value;
  const choice = choices.find((each) => each.value === value);
  if (choice instanceof HTMLOptionElement) return choice.text;
  return choice && labelText(choice.closest("label") ?? choice);
}

const ON_SHOW: Controls = { labelsOf, choiceOf };

/** A warning, a note or a reason. Its first clause states a fact, and any later ones may be advice. */
export const noteInWords = (phrase: Phrase): string => wordNote(phrase, ON_SHOW, language());

export const errorInWords = (details: ErrorDetails): string => wordError(details, ON_SHOW, language());
