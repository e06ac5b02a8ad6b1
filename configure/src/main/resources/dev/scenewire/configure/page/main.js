// Starts the page, and holds the keys that work everywhere.
import { render } from "./core/lit.js";
import { followServer, isBlocked, isBusy } from "./core/server.js";
import { app, drawWith, redraw, update } from "./core/store.js";
import { frameView } from "./frame.js";
import { apply, undo } from "./verbs.js";

const root = document.getElementById("window");
const hasPendingEdits = () => app.state?.pending.count > 0 || app.unsent.size > 0;

drawWith(() => {
  app.list = null;
  render(frameView(), root);
  root.setAttribute("aria-busy", !app.state || isBusy());
  document.title = `${hasPendingEdits() ? "• " : ""}${app.state?.project ?? ""} · Configure`;
});

function holdBack(event) {
  const namesNoEntry = event.key === "Tab" || event.key === "F5" || event.ctrlKey || event.metaKey;
  if (!isBlocked() || namesNoEntry) return;
  event.preventDefault();
  event.stopPropagation();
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
addEventListener("beforeunload", (event) => hasPendingEdits() && !app.lost && event.preventDefault());

const remembered = new URLSearchParams(location.hash.slice(1));
document.documentElement.dataset.theme = localStorage.theme ?? "auto";
update(app, { scene: remembered.get("scene") ?? "", tab: remembered.get("tab") ?? app.tab });
followServer();
