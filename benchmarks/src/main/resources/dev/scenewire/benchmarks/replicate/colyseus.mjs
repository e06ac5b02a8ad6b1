// The game of Script.java, on Colyseus's schema. Arguments: the objects, the percent moving, a stretch's millis.
import { Decoder, Encoder, schema, t } from "@colyseus/schema";

const [objects, percent, millis] = process.argv.slice(2).map(Number);
const PATTERNS = 16;
const CHECKED_RUNS = 16;

const place = () => ({ x: t.float32(), y: t.float32() });
const Soldier = schema({ ...place(), heading: t.float32(), health: t.uint8(), stance: t.uint8(), name: t.string() });
const Shell = schema({ ...place(), firedAt: t.int64() });
const Cart = schema({ ...place(), open: t.boolean(), coins: t.int16() });
const State = schema({ soldiers: t.array(Soldier), shells: t.array(Shell), carts: t.array(Cart) });

function roll(object, purpose, sides) {
  let mixed = (Math.imul(object + 1, 0x9e3779b1) + Math.imul(purpose, 0x7feb352d)) | 0;
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
  return (mixed >>> 8) % sides;
}

const step = (from, by) => (from + by < 1000 ? from + by : 0.125);
const kinds = [
  {
    list: "soldiers",
    make: (id) => new Soldier({ heading: 0, health: 100, stance: 0, name: `Unit ${id}` }),
    move(soldier, tick, eventful) {
      soldier.heading = step(soldier.heading, 2.5);
      if (eventful) {
        soldier.health = tick % 100;
        soldier.stance = tick % 3;
      }
    },
    rest: (soldier) => Math.trunc(soldier.heading) + 7 * soldier.health + 3 * soldier.stance + soldier.name.length,
  },
  { list: "shells", make: (id) => new Shell({ firedAt: 1_000_000 + id }), move() {}, rest: (shell) => shell.firedAt },
  {
    list: "carts",
    make: () => new Cart({ open: false, coins: 20 }),
    move(cart, tick, eventful) {
      if (eventful) {
        cart.open = !cart.open;
        cart.coins = tick % 500;
      }
    },
    rest: (cart) => 2 * cart.coins + (cart.open ? 1 : 0),
  },
];

Encoder.BUFFER_SIZE = 1024 + 64 * objects;
const [onHost, onClient] = [new State(), new State()];
const [encoder, decoder] = [new Encoder(onHost), new Decoder(onClient)];
const pieces = Array.from({ length: objects }, (_, id) => {
  const kind = kinds[roll(id, 0, 3)];
  const piece = kind.make(id).assign({ x: roll(id, 1, 8000) / 8, y: roll(id, 2, 8000) / 8 });
  return { id, kind, piece, index: onHost[kind.list].push(piece) - 1 };
});
const moversOf = (pattern) => pieces.filter(({ id }) => roll(id, 100 + pattern, 100) < percent);
const patterns = Array.from({ length: PATTERNS }, (_, pattern) => moversOf(pattern));
decoder.decode(encoder.encodeAll());
encoder.discardChanges();

let tick = 0;
let bytes = 0;

// Returns the nanoseconds of encoding and decoding, without the moves.
function run() {
  for (const { id, kind, piece } of patterns[tick++ % PATTERNS]) {
    piece.x = step(piece.x, 0.375);
    piece.y = step(piece.y, 1.125);
    kind.move(piece, tick, (id + tick + Math.floor(tick / PATTERNS)) % 8 === 0);
  }
  const start = performance.now();
  const patch = encoder.encode();
  bytes += patch.length;
  decoder.decode(patch);
  encoder.discardChanges();
  return (performance.now() - start) * 1e6;
}

function stretch() {
  const times = [];
  for (const end = performance.now() + millis; times.length === 0 || performance.now() < end; ) {
    times.push(run());
  }
  return times.reduce((sum, time) => sum + time) / times.length;
}

function digest(sum, { kind, index }) {
  const piece = onClient[kind.list][index];
  return (Math.imul(31, sum) + 31 * (31 * 8 * piece.x + 8 * piece.y) + kind.rest(piece)) | 0;
}

Array.from({ length: CHECKED_RUNS }, run);
const checked = { result: pieces.reduce(digest, 0), bytes: bytes / CHECKED_RUNS };
// The first two stretches are the warm-up.
console.log(JSON.stringify({ ...checked, nanos: Array.from({ length: 5 }, stretch).slice(2) }));
