// Offers what is valid for a field, and nothing else.
import { app } from "../core/store.js";
import { asMap, componentType, sceneFile, valueAt } from "../core/values.js";
import { askName, pick } from "./dialogs.js";

const FOLDER = "src/main/scenewire/";

export const isPicked = (spec) => ["choice", "object", "component", "group"].includes(spec.kind);

/** In a prefab's file, paths start at that prefab. */
function objectsFor(file) {
  return (app.state.catalogue.prefabFiles.find((prefab) => prefab.file === file) ?? app.state.scene)?.objects ?? [];
}

/** As for the generator, a component of that very class wins over its subclasses. */
function hasOne(object, type) {
  const fitting = object.components.map(componentType).filter((each) => each.supertypes.includes(type));
  return fitting.length === 1 || fitting.some((each) => each.supertypes[0] === type);
}

function choicesFor(spec, file, sibling) {
  switch (spec.kind) {
    case "object":
      return objectsFor(file)
        .filter((object) => !spec.type || hasOne(object, spec.type))
        .map(({ path, components }) => ({ value: path, detail: components.join(", ") }));
    case "component":
      return (objectsFor(file).find(({ path }) => path === sibling(spec.of))?.components ?? []).map((value) => ({
        value,
      }));
    case "group":
      return [...asMap(valueAt({ file: sceneFile(), path: ["groups"] }))].map(([value, group]) => ({
        value,
        detail: asMap(group).get("parent") ? `in ${group.get("parent")}` : "",
      }));
    default:
      return spec.choices;
  }
}

/**
 * Asks for a field's value. Resolves to `{value, newFiles, edits}`, where the last two make a file that it names, and
 * `value` is null for none.
 */
export async function choose(spec, file, { current, optional, sibling = () => null, taken = () => false } = {}) {
  const none = { value: null, label: "Not set", detail: spec.absent };
  const create = { label: `New ${spec.label.toLowerCase()}…` };
  const offered = choicesFor(spec, file, sibling).filter(({ value }) => !taken(value));
  const choices = [...(optional ? [none] : []), ...offered, ...(spec.creates ? [create] : [])];
  const chosen = spec.creates && choices.length === 1 ? create : await pick(spec.label, choices, current);
  if (chosen !== create) return chosen && { value: chosen.value, newFiles: [], edits: [] };
  const name = await askName(`New ${spec.label.toLowerCase()}`);
  return name && newFile(spec.creates, name);
}

export function newFile({ value, file, content }, name) {
  const fill = (text) => (typeof text === "string" ? text.replaceAll("%s", () => name) : text);
  const path = FOLDER + fill(file);
  const edits = Object.entries(content).map(([key, each]) => ({
    op: "put",
    file: path,
    path: [key],
    value: fill(each),
  }));
  return { value: fill(value), newFiles: [path], edits };
}
