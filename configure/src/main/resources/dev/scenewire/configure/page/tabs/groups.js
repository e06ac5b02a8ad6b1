// The group tree.
import { html } from "../core/lit.js";
import { notesAt, previewView } from "../core/notes.js";
import { referencesIn } from "../core/references.js";
import { change } from "../core/server.js";
import { derive, viewOf } from "../core/store.js";
import { above, asMap, below, count, isOn, sceneFile, valueAt } from "../core/values.js";
import { takenIn } from "../widgets/collections.js";
import { askName, pick } from "../widgets/dialogs.js";
import { fieldsView } from "../widgets/fields.js";
import { flatten, selectAdded, splitView } from "../widgets/split.js";
import { uneditableView } from "./described.js";

const IN_NAME = {
  kind: "toggle",
  key: "inName",
  label: "In names",
  on: false,
  help: "Puts the group in its globals' names. A factory's name always has it.",
};
const MOST_MEMBERS = 30;

const groups = () => ({ file: sceneFile(), path: ["groups"] });
const view = () => viewOf("groups");
const rows = () => derive("groups", buildRows);

export const groupsTab = () => ({
  id: "groups",
  label: "Groups",
  description: "Groups organise entries and prefix their accessors. Drag one onto another, or use Shift with ← and →.",
  locations: [groups()],
  size: asMap(valueAt(groups())).size,
  reveal: (at) => selectAdded(view(), at.path[1]),
  view: () => uneditableView(sceneFile()) || treeView(),
});

function treeView() {
  return splitView({
    view: view(),
    label: "Groups",
    rows: rows(),
    empty: "None yet.",
    drop: { allows: mayMove, run: move },
    actions: [
      { label: "Add group", key: "Insert", always: true, run: () => add(null) },
      { label: "Add inside", key: "Shift+Insert", run: add },
      { label: "Rename", key: "F2", run: rename },
      { label: "Move to…", key: "m", run: moveToPicked },
      { label: "Indent", key: "Shift+ArrowRight", when: siblingBefore, run: (row) => move(row, siblingBefore(row)) },
      {
        label: "Outdent",
        key: "Shift+ArrowLeft",
        when: (row) => !!row.parent,
        run: (row) => move(row, row.parent.parent),
      },
      { label: "Delete", key: "Delete", run: remove },
    ],
    detail: detailView,
  });
}

function buildRows() {
  const members = Map.groupBy(referencesIn(sceneFile(), "group"), ({ value }) => value);
  const byName = new Map();
  asMap(valueAt(groups())).forEach((options, id) => {
    const own = members.get(id) ?? [];
    const inName = isOn(asMap(options).get("inName"), false) ? " · in names" : "";
    const subtitle = count(own.length, "entry", "entries") + inName;
    const parentName = asMap(options).get("parent");
    byName.set(id, {
      id,
      title: id,
      subtitle,
      members: own,
      parentName,
      children: [],
      notes: notesAt(below(groups(), id)),
    });
  });
  // A file can hold a cycle. The group that would close it is shown at the top.
  for (const row of byName.values()) {
    const parent = byName.get(row.parentName);
    if (parent && !isWithin(parent, row)) {
      row.parent = parent;
      parent.children.push(row);
    }
  }
  return flatten([...byName.values()].filter(({ parent }) => !parent));
}

function isWithin(row, ancestor) {
  let at = row;
  while (at && at !== ancestor) at = at.parent;
  return at === ancestor;
}

const mayMove = (row, onto) => !isWithin(onto, row) && onto?.id !== (row.parentName ?? undefined);

function siblingBefore(row) {
  const siblings = row.parent?.children ?? rows().filter(({ parent }) => !parent);
  return siblings[siblings.indexOf(row) - 1] ?? false;
}

const pointAt = (at, group) => (group ? { op: "put", ...at, value: group } : { op: "clear", ...at });

const thenSelect = (id) => ({ done: () => selectAdded(view(), id) });

function move(row, onto) {
  change([pointAt(below(groups(), row.id, "parent"), onto?.id)], thenSelect(row.id));
}

async function moveToPicked(row) {
  const places = rows()
    .filter((onto) => mayMove(row, onto))
    .map((onto) => ({ value: onto.id, onto }));
  const chosen = await pick(`Move ${row.id} to`, [...(mayMove(row, null) ? [{ label: "The top" }] : []), ...places]);
  if (chosen) move(row, chosen.onto);
}

async function add(parent) {
  const name = await askName(parent ? `New group in ${parent.id}` : "New group", { fault: takenIn(groups()) });
  if (name)
    change([{ op: "put", ...below(groups(), name), value: parent ? { parent: parent.id } : {} }], thenSelect(name));
}

/** Points all that names a group at another, or at none. */
function redirect(row, group) {
  const inside = rows()
    .filter(({ parentName }) => parentName === row.id)
    .map(({ id }) => below(groups(), id, "parent"));
  return [...inside, ...row.members.map(({ at }) => at)].map((at) => pointAt(at, group));
}

async function rename(row) {
  const name = await askName(`Rename ${row.id}`, { value: row.id, fault: takenIn(groups()), verb: "Rename" });
  if (name)
    change([...redirect(row, name), { op: "rename", ...below(groups(), row.id), value: name }], thenSelect(name));
}

/** What was in it moves up to its parent. */
function remove(row) {
  change([...redirect(row, row.parent?.id), { op: "remove", ...below(groups(), row.id) }], thenSelect(row.parent?.id));
}

function detailView(row) {
  const previewsOf = ({ at }) => notesAt(above(at)).previews;
  const more = row.members.length - MOST_MEMBERS;
  return html` ${fieldsView([IN_NAME], below(groups(), row.id))}
    <h3>${count(row.members.length, "entry", "entries")}</h3>
    ${row.members
      .slice(0, MOST_MEMBERS)
      .flatMap(previewsOf)
      .map((preview) => html`<p class="result">${previewView(preview)}</p>`)}
    <p class="help">${more > 0 ? `And ${more} more. ` : ""}An entry chooses its group on its own tab.</p>`;
}
