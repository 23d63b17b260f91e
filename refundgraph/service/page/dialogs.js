// Modal dialogs. Each is removed when it closes, and all close when the address changes.

import { button, el, once } from "./dom.js";

function dialog(title, ...children) {
  const node = el("dialog", { "aria-label": title }, el("h2", title), ...children);
  node.onclose = () => node.remove();
  document.body.append(node);
  node.showModal();
  return node;
}

/** A dialog with something to read. */
export function inform(title, ...children) {
  const close = button("button", "Close", () => node.close());
  const node = dialog(title, children, el("div.actions", close));
}

export function closeDialogs() {
  for (const node of document.querySelectorAll("dialog")) node.close();
}

export function field(label, properties) {
  return el("label", label, el("input", { required: true, autocomplete: "off", ...properties }));
}

export function checkbox(label, properties) {
  return el("label.check", el("input", { type: "checkbox", ...properties }), label);
}

export const reasonField = (properties) =>
  field("Reason, for staff only", { name: "reason", ...properties });

/** A dialog with a form. If `submit` throws, it stays open and shows why. */
export function ask({ title, hint, fields, action, submit }) {
  const fault = el("p.fault", { role: "alert" });
  const go = el("button.primary", action);
  const cancel = button("button", "Cancel", () => node.close());
  const form = el("form", el("p.soft", hint), fields, fault, el("div.actions", go, cancel));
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
  return form;
}
