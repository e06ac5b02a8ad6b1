// The tab of any module, from its description alone.
import { html, nothing } from "../core/lit.js";
import { notesAt, notesView } from "../core/notes.js";
import { change } from "../core/server.js";
import { app, derive, viewOf } from "../core/store.js";
import { below, entryValue, inOneLine, top, valueAt } from "../core/values.js";
import { addTo, emptyView, moveIn, nounOf, removeFrom, renameIn, stepsOf } from "../widgets/collections.js";
import { diagramView } from "../widgets/diagram.js";
import { fieldsView, itemView } from "../widgets/fields.js";
import { select, selectAdded, splitView } from "../widgets/split.js";
import { tableView } from "../widgets/table.js";

export function describedTab(tab) {
  const fields = tab.parts.flatMap((part) =>
    (part.fields ?? []).map((spec) => ({ spec, at: below(top(part.file), spec.key) })),
  );
  const cells = tab.parts.flatMap((part) => (part.columns ?? []).map(({ file }) => top(file)));
  const only = fields.length === 1 && fields[0].spec.item && !cells.length ? fields[0] : undefined;
  return {
    ...tab,
    locations: [...fields.map(({ at }) => at), ...cells],
    size: only && stepsOf(only.spec, only.at).length,
    reveal: (at) => only && select(viewOf(tab.id), at.path[1], { clearSearch: true }),
    view: () =>
      tab.parts.length
        ? tab.parts.map((part) => partView(tab, part, only))
        : html`<p class="card empty">This module has nothing to set here.</p>`,
  };
}

export function uneditableView(file) {
  const problem = app.state.files[file]?.problem;
  return problem && html`<p class="card empty">${file} cannot be edited here: ${problem}.</p>`;
}

function partView(tab, part, only) {
  if (part.diagram) return diagramView(part.diagram);
  if (part.columns) return readableTable(part);
  return uneditableView(part.file) || (only ? browserView(tab, only) : formView(part));
}

function readableTable(table) {
  const columns = table.columns.filter(({ file }) => !app.state.files[file].problem);
  return columns.length ? tableView({ ...table, columns }) : nothing;
}

function formView({ file, title, fields }) {
  return html` <section class="card form">
    ${title ? html`<h2>${title}</h2>` : nothing}
    ${fields.map((spec) => html`${fieldsView([spec], top(file))}${notesView(notesAt(below(top(file), spec.key)))}`)}
  </section>`;
}

function browserView(tab, { spec, at }) {
  const view = viewOf(tab.id);
  if (spec.kind === "list") app.list = { view, at };
  const follow = (step) => select(view, step);
  const arranging =
    spec.kind === "list"
      ? [
          { label: "Move up", key: "Shift+ArrowUp", run: ({ id }) => moveIn(at, id, -1, follow) },
          { label: "Move down", key: "Shift+ArrowDown", run: ({ id }) => moveIn(at, id, 1, follow) },
        ]
      : [{ label: "Rename", key: "F2", run: ({ id }) => renameIn(spec, at, id, follow) }];
  const add = () => addTo(spec, at, (step) => selectAdded(view, step), { once: !spec.item.main });
  const rows = derive(tab.id, () => stepsOf(spec, at).map((step) => rowOf(spec, below(at, step), step)));
  // Where no list has a meaning of its own, removing the last entry leads back to that, however the list is written.
  const remove = ({ id }) =>
    spec.absent && rows.length === 1
      ? change([{ op: "remove", ...at }])
      : removeFrom(at, id, () => selectAdded(view, id));
  const besideRows = new Set(rows.flatMap(({ notes }) => notes.problems));
  const problems = notesAt(at).problems.filter((problem) => !besideRows.has(problem));
  return [
    notesView({ previews: [], problems }),
    splitView({
      view,
      label: spec.label,
      rows,
      empty: emptyView(spec, at),
      actions: [
        { label: `Add ${nounOf(spec)}`, key: "Insert", always: true, run: add },
        ...arranging,
        { label: "Remove", key: "Delete", run: remove },
      ],
      detail: ({ id }) => itemView(spec.item, below(at, id)),
    }),
  ];
}

function rowOf({ item }, at, id) {
  const value = valueAt(at);
  const read = ({ key }) => inOneLine(entryValue(value, key, item.main?.key));
  const whole = item.fields ? "" : inOneLine(value);
  const others = (item.fields ?? []).filter(read).map((field) => `${field.label}: ${read(field)}`);
  const main = item.main ? read(item.main) : whole;
  const [title, ...rest] =
    typeof id === "string" ? [id, main, ...others] : [main || `${item.label} ${id + 1}`, ...others];
  return { id, title, subtitle: rest.filter(Boolean).join(" · "), notes: notesAt(at) };
}
