// Turning a key or a gesture into one of the ways on offer, whatever the shape of the cells.

/** A place or a heading, in cells, with `y` growing downwards. */
export interface Spot {
  x: number;
  y: number;
}

export const DIRECTIONS = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
};

export const minus = (a: Spot, b: Spot): Spot => ({ x: a.x - b.x, y: a.y - b.y });

export const plus = (a: Spot, b: Spot, times = 1): Spot => ({ x: a.x + b.x * times, y: a.y + b.y * times });

export const length = ({ x, y }: Spot) => Math.hypot(x, y);

export const between = (a: Spot, b: Spot, share: number): Spot => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const pathLength = (path: Spot[]) =>
  path.reduce((sum, spot, index) => sum + length(minus(spot, path[index - 1] ?? spot)), 0);

/** The first part of a path of straight lines, up to that share of its length. */
export function partOf(path: Spot[], share: number): Spot[] {
  let left = share * pathLength(path);
  for (const [index, spot] of path.entries()) {
    const before = path[index - 1] ?? spot;
    const step = length(minus(spot, before));
    if (step > left) return [...path.slice(0, index), between(before, spot, left / step)];
    left -= step;
  }
  return path;
}

/** How far a spot is from the nearest place on a path of straight lines. */
export function distanceTo(path: Spot[], spot: Spot): number {
  const distances = path.slice(1).map((to, index) => {
    const from = path[index] ?? to;
    const [line, offset] = [minus(to, from), minus(spot, from)];
    const share = (line.x * offset.x + line.y * offset.y) / length(line) ** 2;
    return length(minus(spot, between(from, to, Math.min(Math.max(share, 0), 1))));
  });
  return Math.min(...distances);
}

export const onScreen = ({ clientX, clientY }: MouseEvent): Spot => ({ x: clientX, y: clientY });

export const pair = ({ x, y }: Spot) => `${x.toFixed(2)} ${y.toFixed(2)}`;

/** The nearest of up, down, left and right. */
export function straightened({ x, y }: Spot): Spot {
  return Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
}

/** The cosine of 63°: wide enough for Left to reach a hexagon's slanting sides, and not for a right angle. */
const WIDEST = 0.45;

/** Of `choices`, the first that points most nearly along `heading`, if any points roughly that way. */
export function bestAligned<T>(choices: T[], heading: Spot, headingOf: (choice: T) => Spot): T | undefined {
  let best: T | undefined;
  let bestCosine = WIDEST;
  for (const choice of choices) {
    const way = headingOf(choice);
    const cosine = (way.x * heading.x + way.y * heading.y) / (length(way) * length(heading));
    if (cosine > bestCosine + 1e-6) [best, bestCosine] = [choice, cosine];
  }
  return best;
}

/** By where a key lies, and not by its letter, so that the cluster keeps its shape on every keyboard. */
const KEY_PAD = [
  ["KeyQ Numpad7", "KeyW Numpad8 ArrowUp", "KeyE Numpad9"],
  ["KeyA Numpad4 ArrowLeft", "", "KeyD Numpad6 ArrowRight"],
  ["KeyZ Numpad1", "KeyS KeyX Numpad2 ArrowDown", "KeyC Numpad3"],
];

const HEADINGS = new Map(
  KEY_PAD.flatMap((row, y) =>
    row.flatMap((codes, x) =>
      (codes.match(/\w+/g) ?? []).map((code) => [code, { x: x - 1, y: y - 1 }] as const),
    ),
  ),
);

/** The heading of a direction key. Square cells have no diagonals. */
export function headingOfKey(
  { code, ctrlKey, metaKey, altKey }: KeyboardEvent,
  shape: string,
): Spot | undefined {
  const heading = ctrlKey || metaKey || altKey ? undefined : HEADINGS.get(code);
  return shape === "square" && heading?.x && heading.y ? undefined : heading;
}
