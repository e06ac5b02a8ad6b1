// Reads the files' values. A location, `at`, is a file and a path of keys and indexes. A mapping is a Map.
// Below a collection in an entry it also has that `entry`, which may be bare and then has to make room.
import { app, derive } from "./store.js";

export const top = (file) => ({ file, path: [] });

export const below = (at, ...steps) => ({ ...at, path: [...at.path, ...steps] });

export const above = ({ file, path }) => ({ file, path: path.slice(0, -1) });

export const idOf = (at) => JSON.stringify([at.file, ...at.path]);

export const asMap = (value) => (value instanceof Map ? value : new Map());

export const asList = (value) => (Array.isArray(value) ? value : []);

export const sceneFile = () => app.state.linked.find(({ name }) => name === app.scene)?.file;

export const count = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

/** Null where there is none. */
export function valueAt({ file, path }) {
  const step = (value, key) => (typeof key === "number" ? asList(value)[key] : asMap(value).get(key));
  return path.reduce(step, app.state.files[file]?.value) ?? null;
}

/** One key of an entry, which may be written as the bare value of its main key. */
export function entryValue(entry, key, mainKey) {
  if (entry instanceof Map) return entry.get(key) ?? null;
  return key === mainKey ? entry : null;
}

export function isOn(value, whenAbsent) {
  return typeof value === "string" ? /^(true|yes|on)$/i.test(value) : whenAbsent;
}

export function inOneLine(value) {
  if (value instanceof Map) return `{${[...value].map(([key, each]) => `${key}: ${inOneLine(each)}`).join(", ")}}`;
  return Array.isArray(value) ? `[${value.map(inOneLine).join(", ")}]` : (value ?? "");
}

/** A component's class, by its short or its full name. */
export function componentType(name) {
  const all = () =>
    app.state.catalogue.components.flatMap((type) => [
      [type.fullName, type],
      [type.name, type],
    ]);
  return derive("types", () => new Map(all())).get(name);
}
