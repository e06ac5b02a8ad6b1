// What surrounds every tab: the bar on top, the list of tabs, the banners and the pending edits.
import { html, keyed, live, nothing } from "./core/lit.js";
import { notesAt, severityOf } from "./core/notes.js";
import { change, showScene } from "./core/server.js";
import { afterDraw, app, derive, hasPendingEdits, redraw, update } from "./core/store.js";
import { count } from "./core/values.js";
import { describedTab } from "./tabs/described.js";
import { generatedTab } from "./tabs/generated.js";
import { groupsTab } from "./tabs/groups.js";
import { objectsTab, prefabsTab } from "./tabs/objects.js";
import { overviewTab } from "./tabs/overview.js";
import { apply, discard, forceRegenerate, merge, review, undo } from "./verbs.js";

const THEMES = ["auto", "light", "dark"];

/** A tab has the `locations` whose problems it shows, and may `reveal` one. The scene's come before the project's. */
const sections = () =>
  derive("sections", () => {
    const { scene, setUp, settings, linked } = app.state;
    const described = scene?.tabs.map(describedTab) ?? [];
    const editsScene = (tab) => tab.locations.some(({ file }) => linked.some((each) => each.file === file));
    const ofProject = described.filter((tab) => !editsScene(tab));
    return [
      { title: "", tabs: [overviewTab(finderOf)] },
      {
        title: "Scene",
        tabs: scene ? [objectsTab(), groupsTab(), ...described.filter(editsScene), generatedTab()] : [],
      },
      { title: "Project", tabs: setUp ? [...(scene ? [prefabsTab()] : []), ...ofProject, describedTab(settings)] : [] },
    ].filter(({ tabs }) => tabs.length);
  });

const allTabs = () => sections().flatMap(({ tabs }) => tabs);

const problemsOf = (tab) => (tab.problems ??= new Set(tab.locations.flatMap((at) => notesAt(at).problems)));

function finderOf(problem) {
  const tab = allTabs().find((each) => problemsOf(each).has(problem));
  return (
    tab &&
    (() => {
      showTab(tab);
      tab.reveal({ file: problem.file, path: problem.paths[0] });
    })
  );
}

export const focusTab = () => document.querySelector("[role=tab][aria-selected=true]")?.focus();

function showTab(tab) {
  update(app, { tab: tab.id });
  history.replaceState(null, "", `#${new URLSearchParams({ scene: app.scene, tab: tab.id })}`);
  afterDraw(focusTab);
}

export function frameView() {
  if (!app.state)
    return html`<p class="empty">${app.lost ? "The command does not answer." : "Reading the project…"}</p>`;
  const current = allTabs().find(({ id }) => id === app.tab) ?? allTabs()[0];
  return html` ${barView()}
    <nav role="tablist" aria-label="Tabs" aria-orientation="vertical" @keydown=${(event) => onTabKey(event, current)}>
      ${sections().map(
        ({ title, tabs }) =>
          html` <div class="heading" aria-hidden="true">${title}</div>
            ${tabs.map((tab) => tabView(tab, tab === current))}`,
      )}
    </nav>
    ${keyed(
      `${app.scene}/${current.id}`,
      html` <main role="tabpanel" aria-labelledby="tab-title">
        ${bannersView()}
        <header>
          <h1 id="tab-title">${current.label}</h1>
          <p>${current.description}</p>
        </header>
        ${current.view()}
      </main>`,
    )}
    ${pendingView()}
    <div class="messages" role="status">${messageView()}</div>`;
}

function tabView(tab, selected) {
  const problems = [...problemsOf(tab)];
  const severity = severityOf(problems);
  const badge = html`<span class="badge ${severity}" aria-label=${count(problems.length, "problem")}
    >! ${problems.length}</span
  >`;
  return html` <button
    role="tab"
    aria-selected=${selected}
    tabindex=${selected ? 0 : -1}
    title=${tab.description}
    @click=${() => showTab(tab)}
  >
    <span class="grow">${tab.label}</span>
    ${severity ? badge : nothing}
    <span class="size">${tab.size ? tab.size.toLocaleString("en") : ""}</span>
  </button>`;
}

function onTabKey(event, current) {
  const tabs = allTabs();
  const at = tabs.indexOf(current);
  const to = { ArrowDown: (at + 1) % tabs.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  showTab(tabs.at(to));
}

function barView() {
  const { project, linked, problems, setUp } = app.state;
  const errors = problems.filter(({ error }) => error).length;
  const parts = [
    errors && count(errors, "error"),
    problems.length - errors && count(problems.length - errors, "warning"),
  ];
  const status = setUp ? parts.filter(Boolean).join(", ") || "No problems" : "Not set up";
  const theme = document.documentElement.dataset.theme;
  const nextTheme = () => {
    document.documentElement.dataset.theme = localStorage.theme = THEMES[(THEMES.indexOf(theme) + 1) % THEMES.length];
    redraw();
  };
  const option = ({ name, exists }) =>
    html`<option value=${name} .selected=${live(name === app.scene)}>${name}${exists ? "" : " (missing)"}</option>`;
  return html` <header class="bar">
    <img src="/assets/icon.svg" alt="Scenewire" width="26" height="26" />
    <strong>${project}</strong>
    ${
      linked.length
        ? html`<select aria-label="Scene" @change=${({ target }) => showScene(target.value)}>
            ${linked.map(option)}
          </select>`
        : nothing
    }
    <span class="grow"></span>
    <button
      class="badge status ${severityOf(problems) || (setUp ? "success" : "muted")}"
      @click=${() => showTab(allTabs()[0])}
    >
      ${status}
    </button>
    <button
      title="A pass over the files on disk. It counts for tree-shaking."
      ?hidden=${!setUp}
      @click=${forceRegenerate}
    >
      Force Regenerate
    </button>
    <button @click=${nextTheme}>Theme: ${theme}</button>
  </header>`;
}

function bannersView() {
  const { pending, linked, sources } = app.state;
  const banner = (kind, text, action = nothing) =>
    html`<div class="banner ${kind}" role="alert">
      <p class="grow">${text}</p>
      ${action}
    </div>`;
  const create = (file) => change([{ op: "put", file, path: ["objects"], value: {} }], { newFiles: [file] });
  return [
    app.lost && banner("error", "The command has stopped. Start it again, and open the new address that it prints."),
    pending.conflicts.length &&
      banner(
        "error",
        `${pending.conflicts.join(" and ")} changed on disk after you began to edit, so Apply will refuse.`,
        html`<button @click=${merge}>Merge my edits</button>`,
      ),
    ...linked
      .filter(({ exists }) => !exists)
      .map(({ name, file }) =>
        banner(
          "error",
          `The linked scene “${name}” has no file.`,
          html`<button @click=${() => create(file)}>Create it</button>`,
        ),
      ),
    sources === "FROM_SNAPSHOT" &&
      banner("warning", "The Java sources are broken, so the last clean snapshot is in use."),
    sources === "BROKEN" && banner("error", "The Java sources are broken, so entries may be missing."),
  ].filter(Boolean);
}

/** Its buttons stay in place when they have nothing to do, so that the keyboard is never left nowhere. */
function pendingView() {
  const { count: edits, canUndo } = app.state.pending;
  const button = (label, run, enabled, keys = "", kind = "") =>
    html`<button class=${kind} aria-disabled=${!enabled} title=${keys} @click=${() => enabled && run()}>
      ${label}
    </button>`;
  return html` <footer class=${edits ? "pending" : ""}>
    <span class="grow" role="status">${edits ? count(edits, "pending edit") : "No pending edits"}</span>
    ${button("Undo", undo, canUndo, "Ctrl+Z")} ${button("Review", review, edits > 0)}
    ${button("Discard", discard, edits > 0)} ${button("Apply", apply, hasPendingEdits(), "Ctrl+S", "primary")}
  </footer>`;
}

function messageView() {
  if (!app.message) return nothing;
  const { kind, text, details } = app.message;
  return html` <div class="message ${kind}">
    <div class="grow">
      <p>${text}</p>
      ${details.map((line) => html`<p class="help">${line}</p>`)}
    </div>
    <button class="icon" aria-label="Dismiss" @click=${() => update(app, { message: null })}>✕</button>
  </div>`;
}
