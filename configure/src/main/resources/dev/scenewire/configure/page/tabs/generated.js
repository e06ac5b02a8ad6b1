// The Java that the generator makes of the files, pending edits included.
import { html } from "../core/lit.js";
import { request } from "../core/server.js";
import { app, derive, redraw, update, viewOf } from "../core/store.js";

const LONGEST_COLOURED = 200_000;
const KEYWORDS =
  "package|import|public|private|protected|static|final|abstract|class|enum|extends|return|new|this|void";
const TOKEN = new RegExp(String.raw`(//.*|/\*[^]*?\*/|"(?:\\.|[^"\\])*"|@\w+|\b(?:${KEYWORDS})\b)`);

let sources = null;

export const generatedTab = () => ({
  id: "generated",
  label: "Generated code",
  description: "The root as the next pass would write it, with your pending edits.",
  locations: [],
  view: codeView,
});

function codeView() {
  derive("generated", load);
  if (!sources) return html`<p class="card empty">Generating…</p>`;
  const view = viewOf("generated");
  const files = Object.keys(sources);
  const file = files.includes(view.selected)
    ? view.selected
    : files.find((name) => name.endsWith(`/${app.state.scene.root}.java`));
  if (!file)
    return html`<p class="card empty">No code can be generated until the errors on the Overview are mended.</p>`;
  const button = (name) =>
    html`<button aria-pressed=${name === file} @click=${() => update(view, { selected: name })}>
      ${name.slice(name.lastIndexOf("/") + 1, -".java".length)}
    </button>`;
  return html` <section class="card code">
    <div class="tools">${files.map(button)}</div>
    <pre class="scrolls" tabindex="0" aria-label=${file}>${coloured(sources[file])}</pre>
  </section>`;
}

async function load() {
  const state = app.state;
  const loaded = await request("generated").catch(() => sources);
  if (app.state === state) sources = loaded;
  redraw();
}

function coloured(java) {
  if (java.length > LONGEST_COLOURED) return java;
  const kindOf = (token) => ({ "/": "comment", '"': "string", "@": "annotation" })[token[0]] ?? "keyword";
  return java.split(TOKEN).map((part, i) => (i % 2 ? html`<span class=${kindOf(part)}>${part}</span>` : part));
}
