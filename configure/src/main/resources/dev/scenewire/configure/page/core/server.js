// Talks to the command. Requests go one at a time, so each edit is made on the state that the one before it left.
import { holdPlace } from "./place.js";
import { app, redraw, setState, tell, update } from "./store.js";
import { idOf } from "./values.js";

const TYPING_PAUSE_MS = 160;
const token = new URLSearchParams(location.search).get("token");

let queue = Promise.resolve();
let waiting = 0;
let blocking = 0;
let failures = 0;
let typing = null;

/** The version of each file that the paths on screen belong to. */
let versions = {};

export const isBusy = () => waiting > 0 || typing !== null;

/** While entries come, go or move, what is on screen would name the wrong ones. */
export const isBlocked = () => blocking > 0;

export async function request(name, query = {}, body = undefined) {
  const address = `/api/${name}?${new URLSearchParams({ token, scene: app.scene, ...query })}`;
  const response = await fetch(address, body && { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** A failure also drops what waits behind it, so that no Apply follows an edit that was refused. */
function enqueue(work, blocks) {
  flushTyping();
  const failuresBefore = failures;
  waiting++;
  blocking += blocks ? 1 : 0;
  redraw();
  queue = queue
    .then(() => failures === failuresBefore && work())
    .catch((failure) => {
      failures++;
      const typed = [...app.unsent.values()].filter(({ shown }) => shown).map(({ shown }) => `You entered: ${shown}`);
      tell(failure instanceof TypeError ? "The command does not answer." : `${failure.message}.`, "error", typed);
    })
    .finally(() => {
      waiting--;
      blocking -= blocks ? 1 : 0;
      redraw();
    });
  return queue;
}

/** The edits that wait share `seen` with the one that brought this state, and so move on to its versions. */
function take(state, seen = {}) {
  versions = Object.assign(
    seen,
    Object.fromEntries(Object.entries(state.files).map(([name, file]) => [name, file.version])),
  );
  setState(state);
}

function takeFromOutside(state) {
  const mendPlace = holdPlace();
  take(state);
  mendPlace();
}

/** Runs a verb. `done` hears what its pass found, unless it was refused. */
export function act(name, { done, query = {}, movesEntries = false }) {
  return enqueue(async () => {
    const { state, found } = await request(name, query, {});
    app.message = null;
    (movesEntries ? take : takeFromOutside)(state);
    done?.(found);
  }, movesEntries);
}

export function showScene(scene) {
  return enqueue(async () => take(await request("state", { scene })), true);
}

/** Makes edits as one step. `done` runs before the result is drawn. */
export function change(edits, { newFiles = [], field = "", done, seen = versions } = {}) {
  const withRoom = edits.flatMap(({ entry, ...edit }) =>
    entry && edit.op !== "clear" ? [{ op: "expand", file: edit.file, ...entry }, edit] : [edit],
  );
  return enqueue(async () => {
    const { state } = await request("edit", {}, { edits: withRoom, newFiles, versions: seen, field });
    app.message = null;
    take(state, seen);
    done?.();
  }, field === "");
}

/** Changes one field, which shows `shown` meanwhile. */
export function changeField(at, shown, edit, seen = versions) {
  const field = idOf(at);
  const mine = { shown };
  const sent = change([edit], { field, seen });
  app.unsent.set(field, mine);
  sent.then(() => {
    if (app.unsent.get(field) === mine) app.unsent.delete(field);
    redraw();
  });
}

/** The same, at the next pause in typing. */
export function typeInField(at, shown, edit) {
  if (typing?.field === idOf(at)) clearTimeout(typing.timer);
  else flushTyping();
  app.unsent.set(idOf(at), { shown });
  const seen = versions;
  const timer = setTimeout(flushTyping, TYPING_PAUSE_MS);
  typing = { field: idOf(at), timer, send: () => changeField(at, shown, edit, seen) };
  redraw();
}

export function flushTyping() {
  const last = typing;
  typing = null;
  clearTimeout(last?.timer);
  last?.send();
}

/** Takes each new state, but never under an edit that was begun on the last. */
export async function followServer() {
  for (;;) {
    try {
      const seen = app.lost ? 0 : (app.state?.revision ?? 0);
      const revision = await request("revision", { after: seen });
      if (app.lost) update(app, { lost: false });
      while (isInUse()) await pause(50);
      if (revision > (app.state?.revision ?? 0)) await takeState();
    } catch {
      update(app, { lost: true });
      await pause(2000);
    }
  }
}

async function takeState() {
  const before = app.state;
  const state = await request("state");
  if (!isInUse() && app.state === before) takeFromOutside(state);
}

const isInUse = () => isBusy() || document.querySelector("dialog").open;

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
