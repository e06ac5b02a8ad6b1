// The same texts of several files, side by side, with the gaps marked.
import { html, live, nothing, repeat } from "../core/lit.js";
import { notesAt, severityOf } from "../core/notes.js";
import { change, typeInField } from "../core/server.js";
import { afterDraw, app, derive, update, viewOf } from "../core/store.js";
import { asMap, count, entryValue, inOneLine, valueAt } from "../core/values.js";
import { takenAmong } from "./collections.js";
import { askName } from "./dialogs.js";
import { keepEnterOut, shownAt } from "./fields.js";

const PAGE = 50;

export function tableView(table) {
  const view = viewOf(`table/${table.title}`);
  const rows = derive(`table/${app.tab}/${table.title}`, () => rowsOf(table));
  const wanted = view.search.trim().toLowerCase();
  // A row must not vanish under the hand that is filling its gap.
  const matches = rows.filter(
    (row) =>
      row.key === view.editing || (row.searchText.includes(wanted) && (!view.onlyGaps || row.texts.includes(null))),
  );
  const shown = matches.slice(0, PAGE + view.more);
  const filter = (changes) => update(view, { ...changes, editing: null });
  return html` <section class="card texts">
    <div class="tools">
      <input
        type="search"
        placeholder="Search"
        aria-label="Search ${table.title}"
        .value=${view.search}
        @input=${({ target }) => filter({ search: target.value })}
      />
      <label class="inline"
        ><input
          type="checkbox"
          role="switch"
          .checked=${!!view.onlyGaps}
          @change=${({ target }) => filter({ onlyGaps: target.checked })}
        />
        Only gaps</label
      >
      <span class="help total" role="status">${count(matches.length, "key")}</span>
      <button class="add" @click=${() => addKey(table, rows, view)}>Add key</button>
    </div>
    <div class="scrolls">
      <table aria-label=${table.title}>
        <thead>
          <tr>
            <th scope="col">Key</th>
            ${table.columns.map((column, i) => headView(column, rows, i))}
            <td></td>
          </tr>
        </thead>
        <tbody>
          ${repeat(
            shown,
            ({ key }) => key,
            (row) => rowView(table, rows, row, view),
          )}
        </tbody>
      </table>
    </div>
    ${
      shown.length < matches.length
        ? html`<div class="tools">
            <button @click=${() => update(view, { more: view.more + 4 * PAGE })}>Show more</button>
          </div>`
        : nothing
    }
  </section>`;
}

const cellAt = (table, column, key) => ({ file: column.file, path: [table.key, key] });

function rowsOf(table) {
  const maps = table.columns.map(({ file }) => asMap(valueAt({ file, path: [table.key] })));
  return [...new Set(maps.flatMap((map) => [...map.keys()]))].map((key) => {
    const texts = maps.map((map) =>
      map.has(key) ? inOneLine(entryValue(map.get(key), table.textKey, table.textKey)) : null,
    );
    return { key, texts, searchText: [key, ...texts].join("\n").toLowerCase() };
  });
}

function headView(column, rows, i) {
  const gaps = rows.filter(({ texts }) => texts[i] === null).length;
  return html`<th scope="col">
    ${column.label} ${gaps ? html`<span class="badge warning">${count(gaps, "gap")}</span>` : nothing}
  </th>`;
}

function rowView(table, rows, row, view) {
  const everywhere = (edit) =>
    table.columns
      .filter((_, i) => row.texts[i] !== null)
      .map((column) => ({ ...cellAt(table, column, row.key), ...edit }));
  const rename = async () => {
    const value = await askName(`Rename ${row.key}`, { value: row.key, fault: taken(rows), verb: "Rename" });
    if (value) change(everywhere({ op: "rename", value }), { done: () => focusRow(view, value) });
  };
  const remove = () =>
    change(everywhere({ op: "remove" }), {
      done: () => afterDraw(() => document.querySelector(".texts .add").focus()),
    });
  return html` <tr data-key=${row.key} @focusin=${() => (view.editing = row.key)}>
    <th scope="row"><button class="key" title="Rename" @click=${rename}>${row.key}</button></th>
    ${table.columns.map((column, i) => cellView(table, column, row, i))}
    <td><button class="icon" aria-label="Remove ${row.key}" title="Remove" @click=${remove}>✕</button></td>
  </tr>`;
}

function cellView(table, column, row, i) {
  const at = cellAt(table, column, row.key);
  const text = shownAt(at, row.texts[i]);
  const { problems } = notesAt(at);
  // Emptying a cell makes a gap, unless that would lose the entry's other keys or the whole row.
  const stays = valueAt(at) instanceof Map || row.texts.every((other, j) => j === i || other === null);
  const onInput = ({ target: { value } }) =>
    typeInField(
      at,
      value,
      value || stays
        ? { op: "put", file: at.file, path: [...at.path, table.textKey], mainKey: table.textKey, value }
        : { op: "clear", ...at },
    );
  return html` <td class=${text === null ? "gap" : ""}>
    <textarea
      rows="1"
      dir="auto"
      aria-label="${row.key} in ${column.label}"
      placeholder=${text === null ? "Missing" : ""}
      .value=${live(text ?? "")}
      @input=${onInput}
      @keydown=${keepEnterOut}
    ></textarea>
    ${problems.map((problem) => html`<p class="help ${severityOf([problem])}">${problem.rule}</p>`)}
  </td>`;
}

const taken = (rows) => takenAmong(new Set(rows.map(({ key }) => key)));

async function addKey(table, rows, view) {
  const key = await askName("New key", { fault: taken(rows) });
  if (!key) return;
  const done = () => {
    view.search = rows.length < PAGE ? "" : key;
    focusRow(view, key);
  };
  change([{ op: "put", ...cellAt(table, table.columns[0], key), value: "" }], { done });
}

function focusRow(view, key) {
  view.editing = key;
  afterDraw(() => document.querySelector(`tr[data-key="${CSS.escape(key)}"] textarea`)?.focus());
}
