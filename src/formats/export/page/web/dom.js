// Finding and making elements. Words only ever go in as text, so none can become markup.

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
