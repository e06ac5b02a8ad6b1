// What the page knows, and when it draws.

/**
 * `state` is the server's PageState. `unsent` holds what was typed or picked, by field, until the server has it.
 * `list` is the `{view, at}` of the list beside the panel, if there is one.
 */
export const app = { state: null, scene: "", tab: "overview", message: null, lost: false, unsent: new Map() };

export const hasPendingEdits = () => app.state?.pending.count > 0 || app.unsent.size > 0;

const views = new Map();
let derived = new Map();
let afterwards = [];
let painter = null;
let scheduled = false;

export function drawWith(paint) {
  painter = paint;
}

export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    painter();
    const steps = afterwards;
    afterwards = [];
    steps.forEach((step) => step());
  });
}

/** Runs a step once the next drawing is in the document. */
export function afterDraw(step) {
  afterwards.push(step);
}

export function update(target, changes) {
  Object.assign(target, changes);
  redraw();
}

export function setState(state) {
  Object.values(state.files).forEach((file) => (file.value = withMaps(file.value)));
  derived = new Map();
  update(app, { state, scene: state.sceneName });
}

/** Works something out once for each state. */
export function derive(key, compute) {
  if (!derived.has(key)) derived.set(key, compute());
  return derived.get(key);
}

/** What one part of the page remembers, such as its search and its selection. */
export function viewOf(name) {
  const key = `${app.scene}/${name}`;
  if (!views.has(key)) views.set(key, { search: "", selected: null, top: 0, more: 0, collapsed: new Set() });
  return views.get(key);
}

/** An error stays until it is dismissed, or the user does something that works. */
export function tell(text, kind = "note", details = []) {
  const message = { text, kind, details };
  update(app, { message });
  if (kind !== "error") setTimeout(() => app.message === message && update(app, { message: null }), 5000);
}

function withMaps(value) {
  if (Array.isArray(value)) return value.map(withMaps);
  if (value === null || typeof value === "string") return value;
  const map = new Map();
  for (let i = 0; i < value.pairs.length; i += 2) map.set(value.pairs[i], withMaps(value.pairs[i + 1]));
  return map;
}
