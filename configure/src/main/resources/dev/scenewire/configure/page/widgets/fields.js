// Draws any field from its description.
import { html, live, nothing } from "../core/lit.js";
import { isShared, notesAt, severityOf } from "../core/notes.js";
import { change, changeField, typeInField } from "../core/server.js";
import { afterDraw, app, update, viewOf } from "../core/store.js";
import { below, count, entryValue, idOf, inOneLine, isOn, valueAt } from "../core/values.js";
import { addTo, emptyView, moveIn, nounOf, removeFrom, renameIn, stepsOf } from "./collections.js";
import { choose } from "./pickers.js";

const PAGE = 50;

/** What a field shows: the file's value, unless a newer one is on its way. */
export const shownAt = (at, value) => (app.unsent.has(idOf(at)) ? app.unsent.get(idOf(at)).shown : value);

/** The fields of the mapping at a location. With `mainKey` it is an entry, which may be a bare value. */
export function fieldsView(specs, at, mainKey = undefined) {
  const sibling = (key) => entryValue(valueAt(at), key, mainKey);
  const inEntry = mainKey ? { ...at, entry: { path: at.path, mainKey } } : at;
  return specs.map((spec) =>
    fieldView({
      spec,
      at: below(spec.item || spec.fields ? inEntry : at, spec.key),
      value: sibling(spec.key),
      optional: spec.key !== mainKey,
      mainKey,
      sibling,
    }),
  );
}

/** A list's item or a map's value. */
export function itemView(spec, at, bare = false) {
  if (spec.kind === "entry") return fieldsView([spec.main, ...spec.fields], at, spec.main.key);
  if (spec.kind === "section") return fieldView({ spec: { ...spec, label: "" }, at, value: valueAt(at) });
  return fieldView({ spec, at, value: valueAt(at), optional: false, bare });
}

function fieldView(field) {
  const { spec, value } = field;
  const shape = { section: Map, map: Map, list: Array }[spec.kind];
  if (value !== null && !(shape ? value instanceof shape : typeof value === "string")) return asWritten(field);
  if (spec.kind === "section") return sectionView(field);
  if (shape) return collectionView(field);
  return labelled(field, { text: textView, toggle: toggleView }[spec.kind] ?? pickerView);
}

function labelled(field, control) {
  const { spec, at, bare } = field;
  const id = encodeURIComponent(idOf(at));
  const invalid = severityOf(notesAt(at).problems) === "error";
  return html` <div class="field ${bare ? "bare" : ""}">
    <label for=${id} class=${bare ? "unseen" : ""}>${spec.label}</label>
    <div>
      ${control({ ...field, value: shownAt(at, field.value) }, id, invalid)}
      ${isShared(at) ? html`<p class="help warning">Its YAML aliases change with it.</p>` : nothing}
      ${spec.help && !bare ? html`<p class="help">${spec.help}</p>` : nothing}
    </div>
  </div>`;
}

function editFor({ at, optional, mainKey }, value) {
  return optional && !value ? { op: "clear", ...at } : { op: "put", ...at, value, mainKey };
}

/** Texts are edited in text areas, as an input would drop their line breaks. Only Shift+Enter adds one. */
export const keepEnterOut = (event) =>
  event.key === "Enter" && !event.shiftKey && !event.isComposing && event.preventDefault();

function textView(field, id, invalid) {
  const onInput = ({ target }) => typeInField(field.at, target.value, editFor(field, target.value));
  return html`<textarea
    id=${id}
    data-at=${idOf(field.at)}
    rows="1"
    spellcheck="false"
    placeholder=${field.spec.absent ?? ""}
    aria-invalid=${invalid}
    .value=${live(field.value ?? "")}
    @input=${onInput}
    @keydown=${keepEnterOut}
  ></textarea>`;
}

function toggleView(field, id, invalid) {
  const onChange = ({ target: { checked } }) =>
    changeField(field.at, String(checked), {
      ...editFor(field, String(checked)),
      isDefault: checked === field.spec.on,
    });
  return html`<input
    id=${id}
    type="checkbox"
    role="switch"
    aria-invalid=${invalid}
    .checked=${live(isOn(field.value, field.spec.on))}
    @change=${onChange}
  />`;
}

function pickerView(field, id, invalid) {
  const { spec, at, value, optional, sibling } = field;
  const onClick = async () => {
    const chosen = await choose(spec, at.file, { current: value, optional, sibling });
    if (chosen?.newFiles.length) change([...chosen.edits, editFor(field, chosen.value)], { newFiles: chosen.newFiles });
    else if (chosen) changeField(at, chosen.value, editFor(field, chosen.value));
  };
  return html`<button
    id=${id}
    class="picker ${value === null ? "unset" : ""}"
    aria-haspopup="dialog"
    aria-label="${spec.label}: ${value ?? "not set"}"
    aria-invalid=${invalid}
    @click=${onClick}
  >
    <span>${value ?? spec.absent ?? "Not set"}</span>
  </button>`;
}

/** A value in a shape that its field has no editor for, such as a record written as a list. */
function asWritten(field) {
  const clear = html`<button @click=${() => change([{ op: "clear", ...field.at }])}>Clear</button>`;
  return labelled(
    field,
    ({ value }, id) =>
      html`<div class="written"><output id=${id}>${inOneLine(value)}</output>${field.optional ? clear : nothing}</div>`,
  );
}

function sectionView({ spec, at }) {
  if (!spec.label) return fieldsView(spec.fields, at);
  return spec.fields.length
    ? html`<fieldset>
        <legend>${spec.label}</legend>
        ${fieldsView(spec.fields, at)}
      </fieldset>`
    : nothing;
}

function collectionView({ spec, at }) {
  const view = viewOf(idOf(at));
  const steps = stepsOf(spec, at);
  const shown = steps.slice(0, PAGE + view.more);
  const showMore = () => update(view, { more: view.more + 4 * PAGE });
  return html` <fieldset class="collection">
    <legend>${spec.label}</legend>
    ${shown.map((step) => memberView(spec, at, step))} ${steps.length ? nothing : emptyView(spec, at)}
    <div class="tools">
      <button class="add" @click=${() => addTo(spec, at, () => (view.more = steps.length))}>Add ${nounOf(spec)}</button>
      ${
        shown.length < steps.length
          ? html`<button @click=${showMore}>Show more of ${count(steps.length, "item")}</button>`
          : nothing
      }
      <p class="help">${spec.help}</p>
    </div>
  </fieldset>`;
}

function memberView(spec, at, step) {
  const isList = spec.kind === "list";
  const name = isList ? `${nounOf(spec)} ${step + 1}` : step;
  const remove = ({ target }) => {
    const add = target.closest("fieldset").querySelector(":scope > .tools > .add");
    removeFrom(at, step, () => afterDraw(() => add.focus()));
  };
  const key = html`<button class="key" title="Rename" @click=${() => renameIn(spec, at, step)}>${step}</button>`;
  const up = html`<button
    class="icon"
    aria-label="Move ${name} up"
    title="Move up"
    aria-disabled=${step === 0}
    @click=${() => moveIn(at, step, -1)}
  >
    ↑
  </button>`;
  return html` <div class="member">
    ${isList ? nothing : key}
    <div class="grow">${itemView(spec.item, below(at, step), true)}</div>
    ${isList ? up : nothing}
    <button class="icon" aria-label="Remove ${name}" title="Remove" @click=${remove}>✕</button>
  </div>`;
}
