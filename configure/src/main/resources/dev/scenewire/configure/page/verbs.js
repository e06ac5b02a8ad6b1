// What the user can do to the project as a whole.
import { html } from "./core/lit.js";
import { act, request } from "./core/server.js";
import { app, tell } from "./core/store.js";
import { count } from "./core/values.js";
import { confirm, open } from "./widgets/dialogs.js";

const MOST_DIFF_LINES = 2000;

function runPass(name, success) {
  const done = (found) => {
    const errors = found.filter(({ severity }) => severity === "ERROR");
    const details = errors.slice(0, 3).map(({ place, rule }) => `${place.file}: ${rule}`);
    if (errors.length) tell(`${success}, but the pass found ${count(errors.length, "error")}.`, "error", details);
    else tell(`${success}.`, "success");
  };
  return act(name, { done });
}

export const initialize = () => runPass("initialize", "Initialized");

export const apply = () => runPass("apply", "Applied");

export const forceRegenerate = () => runPass("regenerate", "Regenerated from the files on disk");

export const accept = () => runPass("accept", "Accepted");

export const undo = () => act("undo", { movesEntries: true });

export const merge = () =>
  act("merge", { movesEntries: true, done: () => tell("Merged. Review the result, then apply it.", "success") });

export async function discard() {
  const edits = count(app.state.pending.count, "pending edit");
  if (await confirm("Discard?", `This drops ${edits}. The files stay as they are.`, "Discard"))
    act("discard", { movesEntries: true });
}

export async function review() {
  const diffs = Object.entries(await request("changes"));
  const content = (answer) =>
    html`<div class="scrolls" tabindex="0">${diffs.map(([file, lines]) => diffView(file, lines, answer))}</div>
      <div class="buttons"><button autofocus @click=${() => answer()}>Close</button></div>`;
  const file = await open("Pending edits", content, "wide");
  if (file) act("discard", { query: { file }, movesEntries: true });
}

function diffView(file, lines, discardFile) {
  const kinds = { "+": "added", "-": "removed", "@": "comment" };
  const shown = lines.length > MOST_DIFF_LINES ? [...lines.slice(0, MOST_DIFF_LINES), "…"] : lines;
  return html`<div class="tools">
      <h3 class="grow">${file}</h3>
      <button aria-label="Discard the edits to ${file}" @click=${() => discardFile(file)}>Discard these</button>
    </div>
    <pre class="diff">${shown.map((line) => html`<span class=${kinds[line[0]] ?? ""}>${line}</span>`)}</pre>`;
}
