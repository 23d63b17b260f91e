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
  node.append(...children.flat().filter(Boolean));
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

/**
 * Make the container's children show `items`. A child whose item has not changed is left alone,
 * so it keeps its focus and what was typed in it, and a screen reader does not read it again.
 */
export function sync(container, items, draw) {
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
}

/** Show a modal dialog, which is removed when it closes. */
export function dialog(title, ...children) {
  const node = el("dialog", { "aria-label": title }, el("h2", title), ...children);
  node.onclose = () => node.remove();
  document.body.append(node);
  node.showModal();
  return node;
}

/** Ask for some fields. The dialog stays, with the reason, if `submit` is refused. */
export function ask({ title, hint, fields, action, submit }) {
  const fault = el("p.fault", { role: "alert" });
  const go = el("button.primary", action);
  const form = el(
    "form",
    el("p.soft", hint),
    fields.map(({ label, ...input }) =>
      el("label", label, el("input", { required: true, autocomplete: "off", ...input })),
    ),
    fault,
    el(
      "div.actions",
      go,
      button("button", "Cancel", () => node.close()),
    ),
  );
  const node = dialog(title, form);
  form.onsubmit = (event) => {
    event.preventDefault();
    once(go, async () => {
      try {
        await submit(Object.fromEntries(new FormData(form)));
        node.close();
      } catch (error) {
        fault.textContent = error.message;
      }
    });
  };
}
