// Questions to the user. Each resolves to undefined when it is dismissed.
import { html, keyed, nothing, render } from "../core/lit.js";
import { count } from "../core/values.js";

const MOST_OPTIONS = 100;
const dialog = document.querySelector("dialog");

dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());

/** `content` is given a function that answers, and one that draws it again. */
export function open(title, content, size = "") {
  return new Promise((resolve) => {
    const identity = {};
    const answer = (value) => {
      resolve(value);
      dialog.close();
    };
    const draw = () =>
      render(
        keyed(
          identity,
          html`<div class="sheet ${size}">
            <h2 id="dialog-title">${title}</h2>
            ${content(answer, draw)}
          </div>`,
        ),
        dialog,
      );
    // The event of the last dialog's closing can come after this one has opened.
    dialog.onclose = () => dialog.open || resolve(undefined);
    draw();
    dialog.showModal();
    dialog.querySelector("input")?.select();
  });
}

export function confirm(title, text, verb) {
  return open(
    title,
    (answer) =>
      html` <p>${text}</p>
        <div class="buttons">
          <button @click=${() => answer(undefined)}>Cancel</button>
          <button class="primary" @click=${() => answer(true)}>${verb}</button>
        </div>`,
  );
}

/** `fault` says what is wrong with a name, if anything is. */
export function askName(title, { value = "", fault = () => "", verb = "Add" } = {}) {
  let typed = value;
  return open(title, (answer, draw) => {
    const name = typed.trim();
    const wrong = name && name !== value ? fault(name) : "";
    const submit = (event) => {
      event.preventDefault();
      answer(name === value ? undefined : name);
    };
    const onInput = (event) => {
      typed = event.target.value;
      draw();
    };
    return html` <form @submit=${submit}>
      <input aria-label="Name" autocomplete="off" .value=${value} aria-invalid=${!!wrong} @input=${onInput} />
      <p class="help fault" role="alert">${wrong}</p>
      <div class="buttons">
        <button type="button" @click=${() => answer(undefined)}>Cancel</button>
        <button class="primary" ?disabled=${!name || !!wrong}>${verb}</button>
      </div>
    </form>`;
  });
}

/** Resolves to one of `choices`, each a `{value, detail}` with perhaps a `label`. */
export function pick(title, choices, current = undefined) {
  const labelOf = (choice) => choice.label ?? choice.value;
  let matches = choices;
  let active = Math.max(
    0,
    choices.slice(0, MOST_OPTIONS).findIndex(({ value }) => value === current),
  );
  return open(title, (answer, draw) => {
    const shown = matches.slice(0, MOST_OPTIONS);
    const onInput = (event) => {
      const wanted = event.target.value.trim().toLowerCase();
      const rank = (choice) => (labelOf(choice).toLowerCase() === wanted ? 0 : 1);
      matches = choices.filter((choice) => `${labelOf(choice)} ${choice.detail ?? ""}`.toLowerCase().includes(wanted));
      matches.sort((one, other) => rank(one) - rank(other));
      active = 0;
      draw();
    };
    const onKey = (event) => {
      const move = { ArrowDown: 1, ArrowUp: shown.length - 1 }[event.key];
      if (!shown.length || (move === undefined && event.key !== "Enter")) return;
      event.preventDefault();
      if (move === undefined) return answer(shown[active]);
      active = (active + move) % shown.length;
      draw();
      document.getElementById(`option-${active}`).scrollIntoView({ block: "nearest" });
    };
    return html` <input
        role="combobox"
        aria-label="Search"
        aria-expanded="true"
        aria-controls="options"
        placeholder="Search"
        autocomplete="off"
        aria-activedescendant=${shown.length ? `option-${active}` : nothing}
        @input=${onInput}
        @keydown=${onKey}
      />
      <ul id="options" role="listbox" tabindex="-1" aria-label=${title}>
        ${shown.map(
          (choice, i) =>
            html` <li id="option-${i}" role="option" aria-selected=${i === active} @click=${() => answer(choice)}>
              <span class=${choice.label ? "special" : "value"}>${labelOf(choice)}</span>
              <span class="detail">${choice.detail}</span>
            </li>`,
        )}
      </ul>
      <p class="help" role="status">${summary(choices, matches, shown)}</p>`;
  });
}

function summary(choices, matches, shown) {
  if (!choices.length) return "There is nothing to choose from.";
  if (!matches.length) return "Nothing matches.";
  return matches.length > shown.length ? `${count(matches.length - shown.length, "more", "more")}; keep typing.` : "";
}
