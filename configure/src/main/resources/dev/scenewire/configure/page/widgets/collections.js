// What can be done to a list or a map, wherever it is shown.
import { html, nothing } from "../core/lit.js";
import { change } from "../core/server.js";
import { asList, asMap, below, valueAt } from "../core/values.js";
import { askName } from "./dialogs.js";
import { choose, isPicked } from "./pickers.js";

const plain = (value) => ({ value, newFiles: [], edits: [] });

/** The indexes or the keys. */
export const stepsOf = (spec, at) => [...(spec.kind === "list" ? asList : asMap)(valueAt(at)).keys()];

export const takenAmong = (names) => (name) => (names.has(name) ? `There already is a “${name}”.` : "");

export const takenIn = (at) => (name) => takenAmong(asMap(valueAt(at)))(name);

export const nounOf = (spec) => (spec.name ?? spec.item).label.toLowerCase();

async function firstValue(item, file, taken) {
  const spec = item.main ?? item;
  if (isPicked(spec)) return choose(spec, file, { taken });
  if (item.main) return askName(`New ${item.label.toLowerCase()}`).then((name) => name && plain(name));
  return plain({ text: "", toggle: String(spec.on), list: [] }[spec.kind] ?? {});
}

async function newKey(spec, at, value) {
  if (isPicked(spec.name)) return (await choose(spec.name, at.file, { taken: takenIn(at) }))?.value;
  const title = value ? `Rename ${value}` : `New ${nounOf(spec)}`;
  return askName(title, { value, fault: takenIn(at), verb: value ? "Rename" : "Add" });
}

/** `done` is told the new member's index or key. With `once`, what is in the list is not offered again. */
export async function addTo(spec, at, done, { once = false } = {}) {
  const listed = new Set(once ? asList(valueAt(at)) : []);
  const step = spec.kind === "list" ? stepsOf(spec, at).length : await newKey(spec, at);
  const first = step !== undefined && (await firstValue(spec.item, at.file, (value) => listed.has(value)));
  if (!first) return;
  const edit = spec.kind === "list" ? { op: "append", ...at } : { op: "put", ...below(at, step) };
  change([...first.edits, { ...edit, value: first.value }], { newFiles: first.newFiles, done: () => done?.(step) });
}

export async function renameIn(spec, at, key, done) {
  const name = await newKey(spec, at, key);
  if (name) change([{ op: "rename", ...below(at, key), value: name }], { done: () => done?.(name) });
}

export function moveIn(at, index, by, done) {
  if (index + by < 0 || index + by >= asList(valueAt(at)).length) return;
  change([{ op: "swap", ...below(at, Math.min(index, index + by)) }], { done: () => done?.(index + by) });
}

export const removeFrom = (at, step, done) => change([{ op: "remove", ...below(at, step) }], { done });

/** An empty list and an absent one can mean different things. */
export function emptyView(spec, at) {
  const written = Array.isArray(valueAt(at));
  const offer = html`<button @click=${() => change([{ op: "clear", ...at }])}>Remove the list</button>`;
  return html`<p class="help">${written && spec.absent ? "The list is empty. " : ""}${spec.absent ?? "None yet."}</p>
    ${written && spec.absent ? offer : nothing}`;
}
