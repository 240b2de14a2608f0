import { t } from "../language";
import { element, html } from "./dom";

/** Work that ends sooner shows nothing, so that the page does not flicker. */
const SHOW_AFTER_MS = 300;

/** A progress bar with a cancel button. */
export function showTask(label: string, cancel: () => void) {
  const bar = html("progress", "");
  bar.setAttribute("aria-label", label);
  const button = html("button", "", t("Cancel"));
  button.addEventListener("click", cancel);
  const row = html("div", "toast", html("p", "", `${label}…`), bar, button);
  const cancelByKey = ({ key }: KeyboardEvent) => key === "Escape" && row.isConnected && cancel();
  addEventListener("keydown", cancelByKey);
  const timer = setTimeout(() => element("tasks").append(row), SHOW_AFTER_MS);
  return {
    advance: (share: number) => {
      bar.value = share;
    },
    end: () => {
      clearTimeout(timer);
      removeEventListener("keydown", cancelByKey);
      row.remove();
    },
  };
}
