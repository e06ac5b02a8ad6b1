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

export async function initialize() {
  await runPass("initialize", "Initialized");
  document.querySelector("[role=tab][aria-selected=true]").focus();
}

export const apply = () => runPass("apply", "Applied");

export const forceRegenerate = () => runPass("regenerate", "Regenerated from the files on disk");

export async function accept() {
  if (app.state.pending.count) tell("Apply or discard your edits first.");
  else await runPass("accept", "Accepted");
}

export const undo = () => act("undo", { movesEntries: true });

export const merge = () =>
  act("merge", { movesEntries: true, done: () => tell("Merged. Review the result, then apply it.", "success") });

export async function discard() {
  const edits = count(app.state.pending.count, "pending edit");
  if (await confirm("Discard?", `This drops ${edits}. The files stay as they are.`, "Discard"))
    act("discard", { movesEntries: true });
}

export async function review() {
  const diffs = await request("changes");
  const lineView = (line) =>
    html`<span class=${{ "+": "added", "-": "removed", "@": "comment" }[line[0]] ?? ""}>${line}</span>`;
  open(
    "Pending edits",
    (answer) =>
      html` <div class="scrolls" tabindex="0">
          ${Object.entries(diffs).map(
            ([file, lines]) =>
              html` <h3>${file}</h3>
                <pre class="diff">
${lines.slice(0, MOST_DIFF_LINES).map(lineView)}${lines.length > MOST_DIFF_LINES ? "…" : ""}</pre>`,
          )}
        </div>
        <div class="buttons"><button autofocus @click=${() => answer()}>Close</button></div>`,
    "wide",
  );
}
