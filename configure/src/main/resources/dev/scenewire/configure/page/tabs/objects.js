// The objects of the scene and of the project's prefabs, which have one shape.
import { html, nothing } from "../core/lit.js";
import { notesAt } from "../core/notes.js";
import { referencesIn } from "../core/references.js";
import { change } from "../core/server.js";
import { afterDraw, app, derive, viewOf } from "../core/store.js";
import { above, asMap, below, componentType, idOf, inOneLine, sceneFile, top, valueAt } from "../core/values.js";
import { takenIn } from "../widgets/collections.js";
import { askName, pick } from "../widgets/dialogs.js";
import { fieldsView } from "../widgets/fields.js";
import { newFile } from "../widgets/pickers.js";
import { flatten, selectAdded, splitView } from "../widgets/split.js";
import { uneditableView } from "./described.js";

const NEW_PREFAB = { value: "%s", file: "prefabs/%s.prefab.yaml", content: { components: {} } };

const objects = () => ({ file: sceneFile(), path: ["objects"] });

export const objectsTab = () => ({
  id: "objects",
  label: "Objects",
  description: "What the scene holds when it loads: each object with its components and their values.",
  locations: [objects()],
  size: app.state.scene.objects.length,
  reveal: (at) => reveal("objects", at, 2),
  view: () =>
    uneditableView(sceneFile()) ||
    treeView(
      "objects",
      "object",
      () => childRows(objects(), ""),
      () => add("objects", objects()),
    ),
});

export const prefabsTab = () => ({
  id: "prefabs",
  label: "Prefabs",
  description: "Objects to start from, to pool and to make while the game runs. Each is a file, shared by every scene.",
  locations: app.state.catalogue.prefabFiles.map(({ file }) => top(file)),
  size: app.state.catalogue.prefabFiles.length,
  reveal: (at) => reveal("prefabs", at, 0),
  view: () => treeView("prefabs", "prefab", prefabRows, addPrefab),
});

const prefabRows = () => app.state.catalogue.prefabFiles.map(({ name, file }) => rowOf(name, top(file), ""));

function reveal(tab, { file, path }, depthOfTop) {
  let depth = depthOfTop;
  while (path[depth] === "children" && path.length > depth + 1) depth += 2;
  selectAdded(viewOf(tab), idOf({ file, path: path.slice(0, depth) }));
}

const childRows = (at, prefix) =>
  [...asMap(valueAt(at)).keys()].map((name) => rowOf(name, below(at, name), prefix + name));

/** `path` is how the file's references name it. It is empty for a prefab's root. */
function rowOf(title, at, path) {
  const object = asMap(valueAt(at));
  const prefab = object.get("prefab") ? [`from ${inOneLine(object.get("prefab"))}`] : [];
  const subtitle = [...prefab, ...asMap(object.get("components")).keys()].join(" · ");
  const ofChildren = new Set(notesAt(below(at, "children")).problems);
  const notes = { ...notesAt(at), problems: notesAt(at).problems.filter((problem) => !ofChildren.has(problem)) };
  return {
    id: idOf(at),
    title,
    subtitle,
    at,
    path,
    notes,
    children: childRows(below(at, "children"), path && `${path}/`),
  };
}

function treeView(tab, noun, roots, addRoot) {
  const hasName = (row) => row.path !== "";
  const remove = (row) =>
    change([{ op: "remove", ...row.at }], { done: () => selectAdded(viewOf(tab), row.parent?.id) });
  return splitView({
    view: viewOf(tab),
    label: tab,
    rows: derive(tab, () => flatten(roots())),
    empty: "None yet.",
    actions: [
      { label: `Add ${noun}`, key: "Insert", always: true, run: addRoot },
      { label: "Add child", key: "Shift+Insert", run: (row) => add(tab, below(row.at, "children")) },
      { label: "Rename", key: "F2", when: hasName, run: (row) => rename(tab, row) },
      { label: "Delete", key: "Delete", when: hasName, run: remove },
    ],
    detail: (row) => uneditableView(row.at.file) || detailView(row),
  });
}

const faultIn = (siblings) => (name) =>
  /\/|^\.\.?$/.test(name)
    ? "Paths could not reach that name: leave out “/”, and use more than dots."
    : takenIn(siblings)(name);

async function add(tab, siblings) {
  const name = await askName("New object", { fault: faultIn(siblings) });
  const at = below(siblings, name);
  if (name) change([{ op: "put", ...at, value: {} }], { done: () => selectAdded(viewOf(tab), idOf(at)) });
}

async function addPrefab() {
  const name = await askName("New prefab");
  if (!name) return;
  const { newFiles, edits } = newFile(NEW_PREFAB, name);
  change(edits, { newFiles, done: () => selectAdded(viewOf("prefabs"), idOf(top(newFiles[0]))) });
}

async function rename(tab, row) {
  const siblings = above(row.at);
  const name = await askName(`Rename ${row.title}`, { value: row.title, fault: faultIn(siblings), verb: "Rename" });
  if (!name) return;
  const newPath = row.path.slice(0, -row.title.length) + name;
  const followers = referencesIn(row.at.file, "object")
    .filter(({ value }) => `${value}/`.startsWith(`${row.path}/`))
    .map(({ at, value }) => ({ op: "put", ...at, value: newPath + value.slice(row.path.length) }));
  const done = () => selectAdded(viewOf(tab), idOf(below(siblings, name)));
  change([...followers, { op: "rename", ...row.at, value: name }], { done });
}

/** A prefab cannot contain itself, however many others lie between. */
function prefabsFor(file) {
  const { prefabs, prefabFiles } = app.state.catalogue;
  const own = prefabFiles.find((prefab) => prefab.file === file)?.name;
  const users = new Set(prefabFiles.filter(({ uses }) => uses.includes(own)).map(({ name }) => name));
  return prefabs.filter(({ value }) => value !== own && !users.has(value));
}

/** The project's prefabs that an object starts from, nearest first. */
function basesOf(at) {
  const bases = [];
  for (let object = at; ;) {
    const name = valueAt(below(object, "prefab"));
    const base = app.state.catalogue.prefabFiles.find(
      (prefab) => prefab.name === name || prefab.name.endsWith(`/${name}`),
    );
    if (!base || bases.includes(base)) return bases;
    bases.push(base);
    object = top(base.file);
  }
}

/** An empty field shows the value that a prefab gives it. */
function withInherited(specs, path, bases) {
  return specs.map((spec) => {
    if (spec.fields) return { ...spec, fields: withInherited(spec.fields, [...path, spec.key], bases) };
    const valueIn = ({ file }) => valueAt({ file, path: [...path, spec.key] });
    const base = bases.find((each) => valueIn(each) !== null);
    return base ? { ...spec, absent: `${inOneLine(valueIn(base))}, from ${base.name}` } : spec;
  });
}

function detailView({ at }) {
  const bases = basesOf(at);
  const components = below(at, "components");
  const holders = [...bases.map(({ file }) => top(file)).toReversed(), at];
  const names = [...new Set(holders.flatMap((holder) => [...asMap(valueAt(below(holder, "components"))).keys()]))];
  const addComponent = async () => {
    const there = new Set(names.map(componentType));
    const offered = app.state.catalogue.components.filter((type) => !there.has(type));
    const chosen = await pick(
      "Component",
      offered.map(({ name, fullName }) => ({ value: name, detail: fullName })),
    );
    if (chosen) change([{ op: "put", ...below(components, chosen.value), value: {} }]);
  };
  const active = ["true", "false"].map((value) => ({ value }));
  return html` ${fieldsView(
      [
        { kind: "choice", key: "prefab", label: "Prefab", absent: "None", choices: prefabsFor(at.file) },
        { kind: "choice", key: "active", label: "Active", absent: "As its prefab, or true", choices: active },
      ],
      at,
    )}
    ${names.map((name) => componentView(below(components, name), name, bases))}
    <button class="add component-add" @click=${addComponent}>Add component</button>`;
}

function componentView(at, name, bases) {
  const specs = withInherited(componentType(name)?.fields ?? [], ["components", name], bases);
  const isOwn = asMap(valueAt(above(at))).has(name);
  // What the class does not have is still shown, so that it can be cleared.
  const others = [...asMap(valueAt(at)).keys()]
    .filter((key) => !specs.some((spec) => spec.key === key))
    .map((key) => ({ kind: "text", key, label: key }));
  const remove = () =>
    change([{ op: "remove", ...at }], {
      done: () => afterDraw(() => document.querySelector(".component-add").focus()),
    });
  return html` <section class="component" aria-label=${name}>
    <header>
      <h3>${name}</h3>
      <button class="icon" aria-label="Remove ${name}" title="Remove" ?hidden=${!isOwn} @click=${remove}>✕</button>
    </header>
    ${fieldsView([...specs, ...others], at)}
    ${specs.length + others.length ? nothing : html`<p class="help">It has no field that a scene can set.</p>`}
  </section>`;
}
