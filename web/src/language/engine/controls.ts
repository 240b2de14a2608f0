// Naming an option of the engine by the controls that set it.

import type { Mention } from "slipmaze/internal";
import type { Language } from "..";

/** The controls that are on show where a message will be. */
export interface Controls {
  /** The labels of an option's controls. There may be none. */
  labelsOf(option: string): string[];
  /** A value as its control shows it, or as it must be typed; `undefined` if the control does not offer it. */
  choiceOf(option: string, value: string): string | undefined;
}

/** These only say what to type, and a field shows that itself. */
const VALUE_NAMES = ["ROW,COL", "X,Y", "A..B", "CHARS", "NUMBERS", "FILE", "NAME"];

// A wall can be the letter N.
const isValueName = (option: string, value: string) =>
  VALUE_NAMES.includes(value) || (value === "N" && option !== "wall");

const WORDS = {
  en: { colon: ": ", and: " and ", comma: ", ", space: "a space" },
  zh: { colon: "：", and: "和", comma: "、", space: "空格" },
};

/** Such as `“Rules: ice”`, or `“Width” and “Height”`; `undefined` if no control can do what is named. */
export function asControls(
  { option, value }: Mention,
  controls: Controls,
  language: Language,
): string | undefined {
  const { colon, and, comma, space } = WORDS[language];
  const labels = controls.labelsOf(option);
  const named = (values: string[] = []) =>
    labels.map((label, at) => `“${values[at] ? label + colon + values[at] : label}”`).join(and);
  if (labels.length === 0) return undefined;
  if (value === null || isValueName(option, value)) return named();
  if (option === "size") return named(value.split("x"));
  if (labels.length > 1) return named();
  if (value === " ") return named([space]);
  // The engine may list several values, of which any will do.
  const choices = value.split(/(?<=\w), /).flatMap((each) => controls.choiceOf(option, each) ?? []);
  return choices.length > 0 ? named([choices.join(comma)]) : undefined;
}
