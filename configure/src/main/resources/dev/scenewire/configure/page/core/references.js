// Finds where a file names groups and objects, so that they follow a rename. The modules' forms say where to look.
import { app } from "./store.js";
import { asList, asMap, below, componentType, sceneFile, top, valueAt } from "./values.js";

/** Each `{at, value}` in a scene's or a prefab's file that a field of this kind holds. */
export function referencesIn(file, kind) {
  const found = [];
  const search = (spec, at, value) => {
    if (spec.kind === kind && typeof value === "string") found.push({ at, value });
    else if (spec.kind === kind && value instanceof Map) searchKeys([{ kind, key: "object" }], at, value);
    else if (spec.kind === "entry" && !(value instanceof Map)) search(spec.main, at, value);
    else if (spec.fields) searchKeys(spec.main ? [spec.main, ...spec.fields] : spec.fields, at, value);
    else if (spec.item) {
      const items = spec.kind === "list" ? asList(value) : asMap(value);
      items.forEach((item, step) => search(spec.item, below(at, step), item));
    }
  };
  const searchKeys = (specs, at, value) =>
    specs.forEach((spec) => asMap(value).has(spec.key) && search(spec, below(at, spec.key), value.get(spec.key)));
  const searchObject = (at, object, childrenKey = "children") => {
    asMap(asMap(object).get("components")).forEach((values, name) =>
      searchKeys(componentType(name)?.fields ?? [], below(at, "components", name), values),
    );
    asMap(asMap(object).get(childrenKey)).forEach((child, name) => searchObject(below(at, childrenKey, name), child));
  };

  const content = valueAt(top(file));
  searchObject(top(file), content, file === sceneFile() ? "objects" : "children");
  (app.state.scene?.tabs ?? [])
    .flatMap((tab) => tab.parts)
    .filter((part) => part.file === file)
    .forEach((part) => searchKeys(part.fields, top(file), content));
  return found;
}
