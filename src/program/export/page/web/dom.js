// Finding and making elements. Words only ever go in as text, so none can become markup.

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typedById(id, type) {
  const element = byId(id);
  if (!(element instanceof type)) throw new Error(`#${id} is no ${type.name}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Hides the element if it has nothing to say. Unchanged words are left alone, or a screen reader
 * would repeat them.
 * @param {string} id
 * @param {string | null | undefined} text
 */
export function say(id, text) {
  const element = byId(id);
  element.hidden = !text;
  if (element.textContent !== (text ?? "")) element.textContent = text ?? "";
}

/**
 * A picture of a tile, with its middle at 0, 0 of an SVG in which a cell is 1 wide.
 * @param {number} tile
 */
export function makeTile(tile) {
  const picture = document.createElementNS(SVG, "use");
  picture.setAttribute("href", `#tile-${tile}`);
  return picture;
}

/**
 * The same, to stand among words.
 * @param {number} tile
 */
export function makeTileIcon(tile) {
  const icon = document.createElementNS(SVG, "svg");
  icon.setAttribute("viewBox", "-0.5 -0.5 1 1");
  icon.append(makeTile(tile));
  return icon;
}

/**
 * If `change` hides the element that has the focus, `heir` gets it.
 * @param {HTMLElement} heir
 * @param {() => void} change
 */
export function keepingFocus(heir, change) {
  const focused = document.activeElement;
  change();
  if (focused?.closest("[hidden]")) heir.focus();
}

/**
 * Scrolls `pane`, and never the page, to put a point in its middle, unless it is well in view.
 * @param {HTMLElement} pane
 * @param {number} x
 * @param {number} y
 * @param {number} margin The share of the pane, on each side, that counts as out of view.
 */
export function keepInView(pane, x, y, margin) {
  /** @type {(point: number, start: number, length: number) => number} */
  const scrolled = (point, start, length) =>
    Math.abs((point - start) / length - 0.5) > 0.5 - margin ? point - length / 2 : start;
  pane.scrollTo(
    scrolled(x, pane.scrollLeft, pane.clientWidth),
    scrolled(y, pane.scrollTop, pane.clientHeight),
  );
}
