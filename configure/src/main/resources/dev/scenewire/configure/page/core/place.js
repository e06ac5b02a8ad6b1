// A list's items are known by index, and a change from outside can give that index to another.
import { app, tell } from "./store.js";
import { asList, inOneLine, valueAt } from "./values.js";

/** Call this before such a change is taken and its result after, so that no key reaches the wrong item. */
export function holdPlace() {
  if (!app.state) return () => {};
  const list = app.list;
  const selected = list && inOneLine(asList(valueAt(list.at))[list.view.selected ?? 0]);
  const item = focusedItem(list);
  const focused = item && inOneLine(valueAt(item));
  return () => {
    const items = list ? asList(valueAt(list.at)).map(inOneLine) : [];
    const moved = items.includes(selected) && items[list.view.selected ?? 0] !== selected;
    if (moved) Object.assign(list.view, { selected: items.indexOf(selected), reveal: true });
    if (!item || inOneLine(valueAt(item)) === focused || (moved && document.activeElement.matches(".rows"))) return;
    document.activeElement.blur();
    tell("That list has just changed on disk or in another page.");
  };
}

/** The innermost list item that the keyboard would change. */
function focusedItem(list) {
  const element = document.activeElement;
  if (element.dataset.at) {
    const [file, ...path] = JSON.parse(element.dataset.at);
    const last = path.findLastIndex((step) => typeof step === "number");
    if (last >= 0) return { file, path: path.slice(0, last + 1) };
  }
  const inList = list && element.closest(".rows, .panel");
  return inList && { file: list.at.file, path: [...list.at.path, list.view.selected ?? 0] };
}
