// Evidence as chips. One that cites the policy opens its passage.

import { get, path } from "./api.js";
import { button, dialog, el } from "./dom.js";
import { plain } from "./format.js";

export const isStaffNote = (evidence) => /^(lowered|exception) by /.test(evidence);

export function citations(evidence) {
  return evidence.length > 0 && el("div.chips", evidence.map(chip));
}

function chip(citation) {
  const [source, ...rest] = citation.split(":");
  const section = rest.join(":");
  if (source === "order") return el("span.chip", `Order ${section}`);
  const label = [plain(source), section.replace(/-/g, " ")].filter(Boolean).join(", ");
  return button("button.chip", label, () => openPassage(citation, label));
}

async function openPassage(citation, label) {
  const { title, text } = await get(path`passages/${citation}`).catch((error) => ({
    title: "This passage cannot be shown",
    text: error.message,
  }));
  const unwrapped = text.replace(/(?<=\S)\n(?![\s*+|#>-]|\d+[.)] )/g, " ");
  const node = dialog(
    title,
    el("p.soft", label),
    el("blockquote.words", unwrapped),
    el(
      "div.actions",
      button("button", "Close", () => node.close()),
    ),
  );
}
