// Boxes in columns, each to the right of all that point at it.
import { html, nothing, svg } from "../core/lit.js";
import { derive } from "../core/store.js";
import { count } from "../core/values.js";

const MOST_BOXES = 120;
const [WIDTH, HEIGHT, GAP_X, GAP_Y, MARGIN] = [200, 78, 84, 36, 36];

export function diagramView(diagram) {
  const { boxes, arrows, width, height } = derive(diagram, () => layOut(diagram));
  const hidden = diagram.boxes.length - boxes.length;
  const head = (kind) => svg`<marker id="head-${kind}" class=${kind} viewBox="0 0 10 10" refX="9" refY="5"
    markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L10 5L0 10z"></path></marker>`;
  return html` <section class="card">
    <h2>${diagram.title}</h2>
    <div class="scrolls" tabindex="0" role="group" aria-label=${diagram.title}>
      <div class="diagram" .style=${`width: ${width}px; height: ${height}px`}>
        <svg width=${width} height=${height} aria-hidden="true">
          ${["plain", "faulty"].map(head)}${arrows.map(arrowView)}
        </svg>
        ${boxes.map((box) => boxView(box, arrows))}
      </div>
    </div>
    ${hidden ? html`<p class="help">${count(hidden, "more box is", "more boxes are")} not drawn.</p>` : nothing}
  </section>`;
}

function layOut(diagram) {
  // Mistakes come first among those that fit.
  const faulty = diagram.boxes.filter((box) => box.faulty);
  const kept = new Set(
    [...diagram.boxes.slice(0, 1), ...faulty, ...diagram.boxes].slice(0, MOST_BOXES + faulty.length),
  );
  const boxes = diagram.boxes
    .filter((box) => kept.has(box))
    .slice(0, 2 * MOST_BOXES)
    .map((box) => ({ ...box, column: 0 }));
  const byId = new Map(boxes.map((box) => [box.id, box]));
  const arrows = diagram.arrows
    .map((arrow) => ({ ...arrow, from: byId.get(arrow.from), to: byId.get(arrow.to) }))
    .filter(({ from, to }) => from && to);
  for (const box of topologicalOrder(boxes, arrows)) {
    box.placed = true;
    arrows
      .filter(({ from, to }) => from === box && !to.placed)
      .forEach(({ to }) => (to.column = Math.max(to.column, box.column + 1)));
  }
  const columns = [...Map.groupBy(boxes, ({ column }) => column).values()];
  columns.forEach((column) =>
    column.forEach((box, row) =>
      Object.assign(box, { x: box.column * (WIDTH + GAP_X) + MARGIN, y: MARGIN + row * (HEIGHT + GAP_Y) }),
    ),
  );
  const reach = (side) => Math.max(0, ...boxes.map((box) => box[side]));
  return { boxes, arrows, width: reach("x") + WIDTH + GAP_X, height: reach("y") + HEIGHT + MARGIN };
}

/** On a cycle, the arrow that closes it is the one that points back. */
function topologicalOrder(boxes, arrows) {
  const order = [];
  const seen = new Set();
  const visit = (box) => {
    if (seen.has(box)) return;
    seen.add(box);
    arrows.filter(({ from }) => from === box).forEach(({ to }) => visit(to));
    order.unshift(box);
  };
  boxes.forEach(visit);
  return order;
}

/** Only between neighbouring columns is the way free. Any other arrow runs in the gap above or below its row. */
function routeOf({ from, to }) {
  const [x1, y1, x2, y2] = [from.x + WIDTH, from.y + HEIGHT / 2, to.x, to.y + HEIGHT / 2];
  const bend = GAP_X / 2;
  if (to.column === from.column + 1) {
    return { path: `M${x1} ${y1}C${x1 + bend} ${y1} ${x2 - bend} ${y2} ${x2} ${y2}`, x: x1 + bend, y: (y1 + y2) / 2 };
  }
  const forwards = to.column > from.column;
  const lane = forwards ? from.y - GAP_Y / 2 : from.y + HEIGHT + GAP_Y / 2;
  const [start, end] = forwards ? [x1 + GAP_X, x2 - GAP_X] : [x1, x2];
  const out = `M${x1} ${y1}C${x1 + bend} ${y1} ${x1 + bend} ${lane} ${start} ${lane}`;
  return { path: `${out}H${end}C${x2 - bend} ${lane} ${x2 - bend} ${y2} ${x2} ${y2}`, x: (start + end) / 2, y: lane };
}

function arrowView(arrow) {
  const { path, x, y } = routeOf(arrow);
  const kind = arrow.faulty ? "faulty" : "plain";
  return svg`<g class="arrow ${kind}">
    <path d=${path} marker-end="url(#head-${kind})"></path>
    <text x=${x} y=${y + 4}>${arrow.label}</text></g>`;
}

function boxView(box, arrows) {
  const leaving = arrows.filter(({ from }) => from === box).map(({ to, label }) => `${to.label} ${label}`);
  return html` <div
    class="box ${box.faulty ? "faulty" : ""}"
    title="${box.label}: ${box.detail}"
    .style=${`left: ${box.x}px; top: ${box.y}px; width: ${WIDTH}px; height: ${HEIGHT}px`}
  >
    <strong>${box.label}</strong><span>${box.detail}</span>
    <span class="unseen">${leaving.length ? `Points at ${leaving.join(", ")}` : ""}</span>
  </div>`;
}
