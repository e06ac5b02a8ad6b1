// What the generator says of each value: its problems, and the previews of what it becomes.
import { html, nothing } from "./lit.js";
import { app, derive } from "./store.js";

const NONE = { problems: [], previews: [], children: new Map() };

/** The notes on the value at a location and on all below it. */
export function notesAt({ file, path }) {
  return [file, ...path].reduce((node, step) => node.children.get(step) ?? NONE, derive("notes", index));
}

/** Whether aliases stand for this value, or for one that holds it. */
export const isShared = ({ file, path }) => path.some((_, i) => notesAt({ file, path: path.slice(0, i + 1) }).anchored);

function index() {
  const root = { children: new Map() };
  const along = (file, path, visit) =>
    [file, ...path].reduce((parent, step) => {
      if (!parent.children.has(step)) parent.children.set(step, { problems: [], previews: [], children: new Map() });
      const node = parent.children.get(step);
      visit?.(node);
      return node;
    }, root);
  const file = (list) => (note) =>
    note.paths.forEach((path) => along(note.file, path, (node) => node[list].at(-1) === note || node[list].push(note)));
  app.state.problems.forEach(file("problems"));
  app.state.scene?.tabs.forEach((tab) => tab.previews.forEach(file("previews")));
  for (const [name, { anchors }] of Object.entries(app.state.files)) {
    anchors.forEach((path) => (along(name, path).anchored = true));
  }
  return root;
}

export const severityOf = (problems) => (problems.some(({ error }) => error) ? "error" : problems[0] ? "warning" : "");

export const problemView = (problem) =>
  html` <div class="problem ${severityOf([problem])}">
    <p><strong>${problem.error ? "Error" : "Warning"}</strong> ${problem.rule}</p>
    <p class="fix">${problem.fix}</p>
  </div>`;

const problemsView = (problems) => problems.slice(0, 20).map(problemView);

const FATES = [
  { list: "collisions", label: "collision", kind: "error" },
  { list: "excluded", label: "shaken out", kind: "muted" },
  { list: "inGrace", label: "in grace", kind: "warning" },
];

export function fateOf({ accessor }) {
  return FATES.find(({ list }) => derive(list, () => new Set(app.state.scene[list])).has(accessor));
}

export function previewView(preview) {
  const fate = fateOf(preview);
  return html`<code class="preview" title=${preview.text}>${preview.text}</code>${
      fate ? html`<span class="badge ${fate.kind}">${fate.label}</span>` : nothing
    }`;
}

/** All that there is to say above an entry's fields. */
export const notesView = ({ previews, problems }) =>
  html` <div class="notes" aria-live="polite">
    ${previews.slice(0, 3).map((preview) => html`<p class="result">${previewView(preview)}</p>`)}
    ${problemsView(problems)}
  </div>`;
