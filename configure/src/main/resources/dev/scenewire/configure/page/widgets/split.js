// A searchable list or tree beside a panel for its selection. Only the rows in sight are drawn, however many there are.
//
// A row is `{id, title, subtitle, notes}`, and in a tree also has `parent` and `children`.
import { html, keyed, nothing, repeat } from "../core/lit.js";
import { fateOf, notesView, previewView, severityOf } from "../core/notes.js";
import { afterDraw, update } from "../core/store.js";
import { count } from "../core/values.js";

const ROW_HEIGHT = 52;

export function select(view, id, { clearSearch = false } = {}) {
  update(view, { selected: id, reveal: true, search: clearSearch ? "" : view.search });
}

/** Selects what has just been added, and leaves the keyboard there. */
export function selectAdded(view, id) {
  select(view, id, { clearSearch: true });
  afterDraw(() => document.querySelector(".rows")?.focus());
}

/**
 * `rows` has each parent before its children. `actions` are `{label, key, run}`, for buttons and keys; `run` gets the
 * selected row, and one that is `always` needs none. `drop`, `{allows(row, onto), run(row, onto)}`, lets rows move.
 */
export function splitView({ view, label, rows, actions, detail, empty, drop }) {
  const shown = visibleRows(rows, view);
  const found = shown.findIndex(({ id }) => id === view.selected);
  const wanted = view.search.trim().toLowerCase();
  const nearest = wanted ? shown.findIndex((row) => searchTextOf(row).includes(wanted)) : (view.index ?? 0);
  const index = found < 0 ? Math.min(nearest, shown.length - 1) : found;
  const row = shown[index];
  view.index = Math.max(0, index);
  view.selected = row?.id;
  const list = { view, label, shown, index, actions, drop };
  const button = (action) =>
    html`<button
      class=${action.always ? "add" : ""}
      title=${action.key}
      aria-keyshortcuts=${action.key}
      @click=${() => action.run(row)}
    >
      ${action.label}
    </button>`;
  const search = ({ target: { value } }) =>
    update(view, { search: value, selected: value ? null : row?.id, reveal: true });
  const offered = (action) => !action.always && (action.when?.(row) ?? true);
  return html` <div class="split">
    <section class="card list">
      <div class="tools">
        <input
          type="search"
          placeholder="Search"
          aria-label="Search ${label}"
          aria-keyshortcuts="/"
          .value=${view.search}
          @keydown=${toRows}
          @input=${search}
        />
        <span class="help total" role="status"
          >${
            view.search ? `${shown.length.toLocaleString("en")} of ` : ""
          }${count(rows.length, "entry", "entries")}</span
        >
        ${actions.filter(({ always }) => always).map(button)}
      </div>
      ${rowsView(list)}
      ${shown.length ? nothing : html`<div class="empty">${rows.length ? "Nothing matches." : empty}</div>`}
    </section>
    <section class="card panel" aria-label="Selection">
      ${
        row
          ? keyed(
              row.id,
              html` <h2>${row.title}</h2>
                <div class="tools">${actions.filter(offered).map(button)}</div>
                ${notesView(row.notes)} ${detail(row)}`,
            )
          : html`<p class="empty">Nothing is selected.</p>`
      }
    </section>
  </div>`;
}

function visibleRows(rows, view) {
  const wanted = view.search.trim().toLowerCase();
  if (view.reveal) {
    for (let at = rows.find(({ id }) => id === view.selected)?.parent; at; at = at.parent) view.collapsed.delete(at.id);
  }
  const kept = new Set();
  for (const row of rows) {
    if (!wanted) {
      if (!row.parent || (kept.has(row.parent) && !view.collapsed.has(row.parent.id))) kept.add(row);
    } else if (row.id === view.selected || searchTextOf(row).includes(wanted)) {
      // The selection stays even when an edit makes it match no longer.
      for (let at = row; at && !kept.has(at); at = at.parent) kept.add(at);
    }
  }
  return rows.filter((row) => kept.has(row));
}

function searchTextOf(row) {
  const notes = () => [
    ...row.notes.previews.map((preview) => `${preview.text} ${fateOf(preview)?.label ?? ""}`),
    severityOf(row.notes.problems),
  ];
  return (row.searchText ??= [row.title, row.subtitle, ...notes()].join("\n").toLowerCase());
}

function toRows(event) {
  if (event.key !== "ArrowDown" && event.key !== "Enter") return;
  event.preventDefault();
  document.querySelector(".rows").focus();
}

function rowsView(list) {
  const { view, label, shown, index } = list;
  const first = Math.max(0, Math.floor(view.top / ROW_HEIGHT) - 3);
  const inSight = Array.from({ length: Math.ceil(innerHeight / ROW_HEIGHT) + 6 }, (_, i) => first + i);
  const drawn = [...new Set([...inSight, index])].filter((i) => shown[i]).sort((one, other) => one - other);
  afterDraw(() => keepScrolled(view, index));
  return html` <div
    class="rows ${view.over === "top" ? "target" : ""}"
    tabindex="0"
    aria-label=${label}
    role=${shown[0]?.children ? "tree" : "listbox"}
    aria-activedescendant=${index < 0 ? nothing : `row-${index}`}
    @scroll=${({ target }) => update(view, { top: target.scrollTop })}
    @keydown=${(event) => onKey(event, list)}
    @dragover=${(event) => onDrag(event, list, null)}
    @drop=${(event) => onDrag(event, list, null)}
  >
    <div role="none" .style=${`height: ${(shown.length + (list.drop ? 1 : 0)) * ROW_HEIGHT}px`}>
      ${repeat(
        drawn,
        (i) => shown[i].id,
        (i) => rowView(list, shown[i], i),
      )}
    </div>
  </div>`;
}

function keepScrolled(view, index) {
  const element = document.querySelector(".rows");
  if (!element) return;
  // A tab that is shown again has new elements.
  if (element.scrolledFor !== view) element.scrollTop = view.top;
  element.scrolledFor = view;
  if (view.reveal) {
    const lowest = (index + 1) * ROW_HEIGHT - element.clientHeight;
    element.scrollTop = Math.min(index * ROW_HEIGHT, Math.max(element.scrollTop, lowest));
  }
  view.reveal = false;
  if (element.scrollTop !== view.top) update(view, { top: element.scrollTop });
}

function rowView(list, row, i) {
  const { view, shown, index, drop } = list;
  const { problems, previews } = row.notes;
  const open = row.children?.length ? !!view.search || !view.collapsed.has(row.id) : undefined;
  const problem = problems.find(({ error }) => error) ?? problems[0];
  const twisty = html`<span class="twisty" aria-hidden="true" @click=${() => fold(view, row, open)}></span>`;
  const startDrag = ({ dataTransfer }) => {
    dataTransfer.setData("text/plain", row.title);
    view.dragged = row;
  };
  return html` <div
    id="row-${i}"
    class="row ${view.over === row ? "target" : ""}"
    role=${row.children ? "treeitem" : "option"}
    aria-selected=${i === index}
    aria-expanded=${open ?? nothing}
    aria-level=${row.children ? row.depth + 1 : nothing}
    aria-posinset=${row.children ? nothing : i + 1}
    aria-setsize=${row.children ? nothing : shown.length}
    .style=${`top: ${i * ROW_HEIGHT}px; height: ${ROW_HEIGHT}px; --depth: ${Math.min(row.depth ?? 0, 12)}`}
    draggable=${!!drop}
    @click=${() => select(view, row.id)}
    @dragstart=${startDrag}
    @dragover=${(event) => onDrag(event, list, row)}
    @drop=${(event) => onDrag(event, list, row)}
    @dragend=${() => update(view, { dragged: null, over: null })}
  >
    ${row.children ? twisty : nothing}
    <div class="grow">
      <div class="title">${row.title}</div>
      <div class="subtitle ${severityOf(problems)}">${problem?.rule ?? row.subtitle}</div>
    </div>
    ${previews.slice(0, 1).map(previewView)}
    ${problem ? html`<span class="badge ${severityOf(problems)}">${severityOf(problems)}</span>` : nothing}
  </div>`;
}

function fold(view, row, shut) {
  view.collapsed[shut ? "add" : "delete"](row.id);
  select(view, row.id);
}

/** `onto` is null for the top of the tree. */
function onDrag(event, { view, drop }, onto) {
  event.stopPropagation();
  const allowed = view.dragged && drop.allows(view.dragged, onto);
  if (allowed) event.preventDefault();
  if (allowed && event.type === "drop") drop.run(view.dragged, onto);
  update(view, { over: allowed && event.type === "dragover" ? (onto ?? "top") : null });
}

function onKey(event, { view, shown, index, actions }) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = (event.shiftKey ? "Shift+" : "") + event.key;
  const row = shown[index];
  const action = actions.find((each) => each.key === key && (each.always || (row && (each.when?.(row) ?? true))));
  const to = {
    ArrowDown: index + 1,
    ArrowUp: index - 1,
    PageDown: index + 10,
    PageUp: index - 10,
    Home: 0,
    End: Infinity,
  }[key];
  const isOpen = row?.children?.length && !view.collapsed.has(row.id);
  if (action) action.run(row);
  else if (!row) return;
  else if (to !== undefined) select(view, shown[Math.max(0, Math.min(to, shown.length - 1))].id);
  else if (key === "ArrowRight" && row.children) isOpen ? select(view, row.children[0].id) : fold(view, row, false);
  else if (key === "ArrowLeft" && row.children) isOpen ? fold(view, row, true) : select(view, (row.parent ?? row).id);
  else if (key === "Enter") document.querySelector(".panel :is(.field button, textarea, input)")?.focus();
  else return;
  event.preventDefault();
}

/** Lists a tree's rows, parents first. Each needs only its `children`. */
export function flatten(roots) {
  const rows = [];
  for (const next = roots.toReversed(); next.length;) {
    const row = next.pop();
    row.depth = row.parent ? row.parent.depth + 1 : 0;
    rows.push(row);
    row.children.toReversed().forEach((child) => next.push(Object.assign(child, { parent: row })));
  }
  return rows;
}
