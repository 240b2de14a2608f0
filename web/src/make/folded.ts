import { t } from "../language";
import { element, find } from "../ui/dom";
import { labelText } from "../ui/labels";
import { joined } from "../ui/words";

type Field = HTMLInputElement | HTMLSelectElement;

function isSet(field: Field): boolean {
  if (field instanceof HTMLSelectElement) return field.selectedIndex > 0;
  if (field.type === "checkbox") return field.checked;
  return field.value !== field.defaultValue || field.validity.badInput;
}

function describe(field: Field): string {
  const label = labelText(field.closest("label") ?? field);
  if (field.type === "checkbox") return label;
  const share = field.type === "range" ? `${Math.round(Number(field.value) * 100)}%` : undefined;
  const option = field instanceof HTMLSelectElement ? field.selectedOptions[0]?.text : undefined;
  return t("{label}: {value}", { label, value: option ?? share ?? field.value });
}

/** Fields that can be folded away. Its summary names each one that is set, so that none takes effect unseen. */
export class FoldedFields {
  readonly #root: HTMLElement;
  readonly #resetButton: HTMLButtonElement;

  constructor(id: string) {
    this.#root = element(id);
    this.#resetButton = find("button", HTMLButtonElement, this.#root);
    this.#resetButton.addEventListener("click", () => {
      this.reset();
      find("summary", HTMLElement, this.#root).focus();
      this.#root.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }

  reset(): void {
    for (const field of this.#fields()) {
      if (field instanceof HTMLSelectElement) field.selectedIndex = 0;
      else if (field.type === "checkbox") field.checked = false;
      else field.value = field.defaultValue;
    }
  }

  refresh(): void {
    const set = this.#fields().filter((field) => isSet(field) && !field.closest("[data-for][hidden]"));
    find(".set", HTMLElement, this.#root).textContent = joined(...set.map(describe));
    this.#resetButton.hidden = set.length === 0;
  }

  #fields(): Field[] {
    return [...this.#root.querySelectorAll<Field>("[name]")];
  }
}
