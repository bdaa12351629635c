// Dragging, pinching, tapping, the wheel and the keys, on a canvas.

/**
 * Distances are in pixels. A tap is measured from the canvas's corner, and a zoom from its middle.
 * @typedef {object} Gestures
 * @property {(x: number, y: number) => void} pan
 * @property {(factor: number, x: number, y: number) => void} zoom
 * @property {(x: number, y: number) => void} tap
 */

/** A finger may slip so many pixels in a tap. */
const SLIP = 8;
const ZOOM_STEP = 1.6;
const PAN_STEP = 60;

/** @param {HTMLCanvasElement} canvas @param {Gestures} gestures */
function followGestures(canvas, { pan, zoom, tap }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let travelled = 0;

  const pointOf = (/** @type {MouseEvent} */ { clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  };
  /** The point between the first two pointers, and how far apart they are. */
  const grip = () => {
    const [a, b = a] = pointers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
  };

  canvas.onpointerdown = (event) => {
    if (event.button) return;
    travelled = pointers.size ? Infinity : 0;
    pointers.set(event.pointerId, pointOf(event));
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, pointOf(event));
    const { x, y, span } = grip();
    travelled += Math.hypot(x - before.x, y - before.y);
    pan(x - before.x, y - before.y);
    if (span && before.span) zoom(span / before.span, x, y);
  };
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
  canvas.onpointerup = (event) => {
    if (pointers.delete(event.pointerId) && travelled < SLIP) tap(event.offsetX, event.offsetY);
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    const { x, y } = pointOf(event);
    // A pinch on a touchpad comes as a slow wheel with the control key.
    zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)), x, y);
  };

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => pan(PAN_STEP, 0),
    ArrowRight: () => pan(-PAN_STEP, 0),
    ArrowUp: () => pan(0, PAN_STEP),
    ArrowDown: () => pan(0, -PAN_STEP),
    "+": () => zoom(ZOOM_STEP, 0, 0),
    "=": () => zoom(ZOOM_STEP, 0, 0),
    "-": () => zoom(1 / ZOOM_STEP, 0, 0),
  };
  canvas.onkeydown = (event) => {
    if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key]();
  };
}
