// Starts the page, and holds the keys that work everywhere.
import { render } from "./core/lit.js";
import { flushTyping, followServer, isBlocked, isBusy } from "./core/server.js";
import { app, drawWith, hasPendingEdits, redraw, update } from "./core/store.js";
import { focusTab, frameView } from "./frame.js";
import { apply, undo } from "./verbs.js";

const root = document.getElementById("window");
const heldKeys = [];

drawWith(() => {
  const focused = document.activeElement;
  app.list = null;
  render(frameView(), root);
  // A step that knows a better place runs after this.
  if (!focused.isConnected) focusTab();
  if (heldKeys.length && !isBlocked()) setTimeout(replayKey);
  root.setAttribute("aria-busy", !app.state || isBusy() || heldKeys.length > 0);
  document.title = `${hasPendingEdits() ? "• " : ""}${app.state?.project ?? ""} · Configure`;
});

function holdBack(event) {
  const namesNoEntry = event.key === "Tab" || event.key === "F5" || event.ctrlKey || event.metaKey;
  if (!isBlocked() || namesNoEntry) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.type === "keydown" && !event.repeat && event.target.matches(".rows")) heldKeys.push(event);
}

/** A list's keys mean "the selected entry", so they can wait until it is known which that is. */
function replayKey() {
  if (isBlocked() || !heldKeys.length) return;
  const key = heldKeys.shift();
  if (document.activeElement.matches(".rows")) document.activeElement.dispatchEvent(new KeyboardEvent("keydown", key));
  redraw();
}

function onKey(event) {
  if (document.querySelector("dialog").open) return;
  const inText = event.target.matches("textarea, input:not([type=checkbox])");
  const key = (event.ctrlKey || event.metaKey ? "Ctrl+" : "") + event.key;
  if (key === "Ctrl+s") (hasPendingEdits() || isBusy()) && apply();
  else if (key === "Ctrl+z" && !inText) undo();
  else if (key === "/" && !inText) document.querySelector("input[type=search]")?.select();
  else if (key === "Escape" && app.message) update(app, { message: null });
  else if (key === "Escape" && event.target.closest(".panel")) document.querySelector(".rows").focus();
  else return;
  event.preventDefault();
}

["keydown", "beforeinput", "click", "drop"].forEach((type) => addEventListener(type, holdBack, true));
addEventListener("keydown", onKey);
addEventListener("resize", redraw);
addEventListener("beforeunload", flushTyping);
addEventListener("beforeunload", (event) => hasPendingEdits() && !app.lost && event.preventDefault());

const remembered = new URLSearchParams(location.hash.slice(1));
document.documentElement.dataset.theme = localStorage.theme ?? "auto";
update(app, { scene: remembered.get("scene") ?? "", tab: remembered.get("tab") ?? app.tab });
followServer();
