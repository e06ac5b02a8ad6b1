// Talks to the command. Requests go one at a time, so each edit is made on the state that the one before it left.
import { app, redraw, setState, tell, update } from "./store.js";
import { idOf } from "./values.js";

const TYPING_PAUSE_MS = 160;
const token = new URLSearchParams(location.search).get("token");

let queue = Promise.resolve();
let waiting = 0;
let blocking = 0;
let typing = null;

export const isBusy = () => waiting > 0 || typing !== null;

/** While entries come, go or move, what is on screen would name the wrong ones. */
export const isBlocked = () => blocking > 0;

export async function request(name, query = {}, body = undefined) {
  const address = `/api/${name}?${new URLSearchParams({ token, scene: app.scene, ...query })}`;
  const response = await fetch(address, body && { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function enqueue(work, blocks) {
  flushTyping();
  waiting++;
  blocking += blocks ? 1 : 0;
  redraw();
  queue = queue
    .then(work)
    .catch((failure) => {
      tell(failure instanceof TypeError ? "The command does not answer." : `${failure.message}.`, "error");
      return null;
    })
    .finally(() => {
      waiting--;
      blocking -= blocks ? 1 : 0;
      redraw();
    });
  return queue;
}

async function post(name, body, done) {
  const result = await request(name, {}, body);
  if (app.message?.kind === "error") app.message = null;
  setState(result.state);
  done?.(result.found);
}

/** Runs a verb. `done` hears what its pass found, unless it was refused. */
export function act(name, done) {
  return enqueue(() => post(name, {}, done), true);
}

export function showScene(scene) {
  return enqueue(async () => setState(await request("state", { scene })), true);
}

/** Makes edits as one step. `done` runs before the result is drawn. */
export function change(edits, { newFiles = [], field = "", done } = {}) {
  return enqueue(() => {
    const versions = Object.fromEntries(edits.map(({ file }) => [file, app.state.files[file]?.version ?? ""]));
    return post("edit", { edits, newFiles, versions, field }, done);
  }, field === "");
}

/** Changes one field, which shows `shown` meanwhile. */
export function changeField(at, shown, edit) {
  const field = idOf(at);
  const mine = { shown };
  app.unsent.set(field, mine);
  change([edit], { field }).then(() => {
    if (app.unsent.get(field) === mine) app.unsent.delete(field);
    redraw();
  });
}

/** The same, at the next pause in typing. */
export function typeInField(at, shown, edit) {
  if (typing?.field === idOf(at)) clearTimeout(typing.timer);
  else flushTyping();
  app.unsent.set(idOf(at), { shown });
  const timer = setTimeout(flushTyping, TYPING_PAUSE_MS);
  typing = { field: idOf(at), timer, send: () => changeField(at, shown, edit) };
  redraw();
}

function flushTyping() {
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
  if (!isInUse() && app.state === before) setState(state);
}

const isInUse = () => isBusy() || document.querySelector("dialog").open;

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
