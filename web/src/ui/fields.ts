// Reading and filling in the named fields of a form.

import { names } from "slipmaze/internal";
import type { GeneratorSettings } from "../engine/types";
import { t, translateTree } from "../language";
import { labelText } from "./labels";

type FormControl = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export class Fields {
  constructor(readonly form: HTMLFormElement) {}

  #all(): FormControl[] {
    return [...this.form.querySelectorAll<FormControl>("[name]")];
  }

  #named(name: string): FormControl[] {
    return this.#all().filter((field) => field.name === name);
  }

  /** A ticked box is `on`. One that is not, or is hidden, is empty. */
  text(name: string): string {
    const field = this.#named(name).find((each) => !isTickable(each) || each.checked);
    return field && applies(field) ? field.value : "";
  }

  has(name: string): boolean {
    return this.text(name) !== "";
  }

  /** Throws if the field holds something that it does not allow. */
  number(name: string): number | undefined {
    const [field] = this.#named(name);
    if (field instanceof HTMLInputElement && applies(field) && !field.validity.valid) {
      const [label, { min, max }] = [labelText(field.closest("label") ?? field), field];
      throw new Error(t("“{label}” must be a whole number from {min} to {max}", { label, min, max }));
    }
    return this.has(name) ? Number(this.text(name)) : undefined;
  }

  /** The fields `fewest` and `most`. */
  moves(): GeneratorSettings["moves"] {
    const [fewest, most] = [this.number("fewest"), this.number("most")];
    if (fewest === undefined && most === undefined) return undefined;
    if ((fewest ?? 0) > (most ?? Infinity))
      throw new Error(t("the fewest moves cannot be more than the most"));
    return [fewest ?? 0, most ?? Infinity];
  }

  /** Every value, for `put` to take back. */
  values(): Record<string, string> {
    const kept = this.#all().filter(
      (field) => field.type !== "radio" || (isTickable(field) && field.checked),
    );
    return Object.fromEntries(
      kept.map((field) => [field.name, isTickable(field) && !field.checked ? "" : field.value]),
    );
  }

  /** Sets the fields that are named, and leaves alone any that does not offer the value. */
  put(values: object): void {
    for (const [name, value] of Object.entries(values)) {
      for (const field of this.#named(name)) set(field, String(value));
    }
  }

  onSubmit(action: (button: string) => void): void {
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      action(event.submitter?.getAttribute("value") ?? "");
    });
  }
}

/** A field that is hidden for this kind of puzzle says nothing, whatever it holds. */
const applies = (field: FormControl) => !field.closest("[data-for][hidden], label[hidden]");

function isTickable(field: FormControl): field is HTMLInputElement & { type: "radio" | "checkbox" } {
  return field.type === "radio" || field.type === "checkbox";
}

function set(field: FormControl, value: string): void {
  if (isTickable(field)) {
    if (field.type === "checkbox" || field.value === value) field.checked = field.value === value;
  } else if (
    !(field instanceof HTMLSelectElement) ||
    [...field.options].some((each) => each.value === value)
  ) {
    field.value = value;
  }
}

/** Gives each list that is marked `data-names` the values that the engine knows. */
export function listNames(root: Element): void {
  const known = names();
  for (const list of root.querySelectorAll<HTMLSelectElement>("select[data-names]")) {
    list.append(...(known[list.dataset.names ?? ""] ?? []).map((name) => new Option(name, name)));
  }
  translateTree(root);
}

/** Short enough to type. */
export const randomSeed = () => Math.floor(Math.random() * 1_000_000);
