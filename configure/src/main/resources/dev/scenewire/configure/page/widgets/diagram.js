// Boxes in columns, each to the right of all that point at it.
import { html, nothing, svg } from "../core/lit.js";
import { derive } from "../core/store.js";
import { count } from "../core/values.js";

const MOST_BOXES = 120;
const [WIDTH, HEIGHT, GAP_X, GAP_Y, MARGIN] = [200, 78, 84, 22, 36];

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
      Object.assign(box, { x: box.column * (WIDTH + GAP_X) + 2, y: MARGIN + row * (HEIGHT + GAP_Y) }),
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

/** The four points of a curve. One that passes other columns goes above them, and one that returns goes below. */
function curveOf({ from, to }) {
  const middle = (box, y) => [box.x + WIDTH / 2, box.y + y];
  if (from === to) {
    const x = from.x + WIDTH;
    return [
      [x, from.y + 20],
      [x + 50, from.y + 5],
      [x + 50, from.y + HEIGHT - 5],
      [x, from.y + HEIGHT - 20],
    ];
  } else if (to.column <= from.column) {
    return [middle(from, HEIGHT), middle(from, HEIGHT + MARGIN), middle(to, HEIGHT + MARGIN), middle(to, HEIGHT)];
  } else if (to.column > from.column + 1) {
    return [middle(from, 0), middle(from, -MARGIN), middle(to, -MARGIN), middle(to, 0)];
  }
  const [start, end] = [
    [from.x + WIDTH, from.y + HEIGHT / 2],
    [to.x, to.y + HEIGHT / 2],
  ];
  return [start, [start[0] + GAP_X / 2, start[1]], [end[0] - GAP_X / 2, end[1]], end];
}

function arrowView(arrow) {
  const [a, b, c, d] = curveOf(arrow);
  const half = (i) => (a[i] + 3 * b[i] + 3 * c[i] + d[i]) / 8;
  const kind = arrow.faulty ? "faulty" : "plain";
  return svg`<g class="arrow ${kind}">
    <path d="M${a.join()}C${[b, c, d].join(" ")}" marker-end="url(#head-${kind})"></path>
    <text x=${half(0)} y=${half(1) + 4}>${arrow.label}</text></g>`;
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
