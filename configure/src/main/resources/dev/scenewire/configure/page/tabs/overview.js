// The project's status at a glance, and every problem.
import { html, nothing } from "../core/lit.js";
import { problemView } from "../core/notes.js";
import { app, update, viewOf } from "../core/store.js";
import { count } from "../core/values.js";
import { accept, initialize } from "../verbs.js";

const PAGE = 100;
const MOST_NAMES = 12;
const SOURCES = {
  SOUND: ["", "Fine", "Every Java file parses."],
  BROKEN: ["error", "Broken", "No snapshot can stand in, so entries may be missing."],
  FROM_SNAPSHOT: ["warning", "Snapshot in use", "A file is broken, so its last clean declarations stand in."],
};

/** `finderOf` gives the step that shows a problem's entry, if a tab has it. */
export const overviewTab = (finderOf) => ({
  id: "overview",
  label: "Overview",
  description: app.state.setUp ? "What the generator makes of the project, with your pending edits." : "",
  locations: [],
  view: () => (app.state.setUp ? statusView(finderOf) : welcomeView()),
});

const welcomeView = () =>
  html` <section class="card welcome">
    <img src="/assets/icon.svg" alt="" width="56" height="56" />
    <h2>This project is not set up</h2>
    <p>Initialize adds the settings and a first scene in <code>src/main/scenewire</code>. It overwrites nothing.</p>
    <button class="primary" @click=${initialize}>Initialize</button>
  </section>`;

function tile(label, kind, value, text) {
  return html`<section class="card tile ${kind}" aria-label=${label}>
    <h3>${label}</h3>
    <strong>${value}</strong>
    <p>${text}</p>
  </section>`;
}

function namesTile(label, kind, names, whenNone) {
  const listed = names.slice(0, MOST_NAMES).join(", ") + (names.length > MOST_NAMES ? ", …" : "");
  return tile(label, names.length ? kind : "", names.length.toLocaleString("en"), listed || whenNone);
}

function sceneTile() {
  const { scene, linked } = app.state;
  const missing = linked.filter(({ exists }) => !exists).map(({ name }) => name);
  if (missing.length) return tile("Scene", "error", "Missing", `No file for ${missing.join(", ")}.`);
  if (!linked.length) return tile("Scene", "warning", "None", "Link one in the Settings.");
  if (!scene) return tile("Scene", "error", "Unreadable", "See the problems below.");
  const accessors = scene.tabs.flatMap(({ previews }) => previews).filter(({ accessor }) => accessor).length;
  return tile("Scene", "", scene.root, `${count(scene.objects.length, "object")} and ${count(accessors, "accessor")}.`);
}

function statusView(finderOf) {
  const { scene, problems, sources } = app.state;
  const view = viewOf("overview");
  const shown = problems.toSorted((one, other) => other.error - one.error).slice(0, PAGE + view.more);
  return html` <div class="tiles">
      ${sceneTile()} ${tile("Sources", ...SOURCES[sources])}
      ${namesTile("Collisions", "error", scene?.collisions ?? [], "No name is claimed twice.")}
      ${namesTile("In grace", "warning", scene?.inGrace ?? [], "Nothing is about to go.")}
      ${namesTile("Shaken out", "", scene?.excluded ?? [], "Nothing is left out.")}
    </div>
    <section class="card">
      <h2>${problems.length ? count(problems.length, "problem") : "No problems"}</h2>
      ${shown.map((problem) => listedView(problem, finderOf(problem)))}
      ${
        shown.length < problems.length
          ? html`<button @click=${() => update(view, { more: view.more + PAGE })}>Show more</button>`
          : nothing
      }
      <p class="help">The window reads your Java without compiling it, so a build may find more.</p>
    </section>`;
}

const listedView = (problem, find) =>
  html` <div class="listed">
    <div class="grow"><code class="help">${problem.place}</code>${problemView(problem)}</div>
    ${find ? html`<button @click=${find}>Show</button>` : nothing}
    ${problem.fix.includes("generate --accept") ? html`<button @click=${accept}>Accept</button>` : nothing}
  </div>`;
