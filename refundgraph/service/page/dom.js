// Building the page. Strings only ever become text nodes, so nobody's words can be markup.

export const byId = (id) => document.getElementById(id);

/** `el("p.note", { title }, "text", child)`. Children that are false, null or "" are left out. */
export function el(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  const properties = children[0]?.constructor === Object ? children.shift() : {};
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-")) node.setAttribute(key, value);
    else node[key] = value;
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

/** A button that ignores presses while its action is under way, and keeps the focus meanwhile. */
export function button(name, label, action) {
  const node = el(name, { type: "button" }, label);
  node.onclick = () => once(node, action);
  return node;
}

export async function once(node, action) {
  if (node.ariaDisabled) return;
  node.ariaDisabled = "true";
  try {
    await action();
  } finally {
    node.ariaDisabled = null;
  }
}

const drawnFrom = new WeakMap();
const CONTROLS = "a, button, input";

/**
 * Make the container's children show `items`. A child whose item has not changed is left alone,
 * so it keeps what was typed in it, and a screen reader does not read it again.
 */
export function sync(container, items, draw) {
  const focused = document.activeElement;
  const keys = items.map((item) => JSON.stringify(item));
  const wanted = new Set(keys);
  const kept = new Map();
  for (const child of [...container.children]) {
    if (wanted.has(drawnFrom.get(child))) kept.set(drawnFrom.get(child), child);
    else child.remove();
  }
  let next = container.firstElementChild;
  keys.forEach((key, at) => {
    const child = kept.get(key) ?? draw(items[at]);
    drawnFrom.set(child, key);
    if (child === next) next = next.nextElementSibling;
    else container.insertBefore(child, next);
  });
  if (focused && focused !== document.activeElement) restoreFocus(container, focused);
}

/** `sync` for one item, or for none if it is null or false. */
export const show = (container, item, draw) => sync(container, item ? [item] : [], draw);

/** Focus the control that replaced `lost`, or else the region that held it. */
function restoreFocus(container, lost) {
  const name = (node) => node.href ?? node.ariaLabel ?? node.textContent;
  const successor = [...container.querySelectorAll(CONTROLS)].find((c) => name(c) === name(lost));
  (successor ?? container.closest("[tabindex]"))?.focus({ preventScroll: true });
}

/** A titled section, or nothing if it would be empty. */
export function part(title, ...children) {
  return children.flat(Infinity).some(Boolean) && el("section.part", el("h3", title), children);
}

/** A description list of [name, value] pairs. Pairs and values that are falsy are left out. */
export function definitions(pairs) {
  const given = pairs.filter((pair) => pair?.[1]);
  return el(
    "dl",
    given.map(([name, value]) => [el("dt", name), el("dd", value)]),
  );
}
