// Builds elements. Text only ever becomes a text node, so an author's words cannot be markup.

const SVG = "http://www.w3.org/2000/svg";

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];

export function html(name, attributes, ...children) {
  return filled(document.createElement(name), attributes, children);
}

export function svg(name, attributes, ...children) {
  return filled(document.createElementNS(SVG, name), attributes, children);
}

function filled(element, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "disabled") element.disabled = value;
    else if (value !== undefined) element.setAttribute(key, value);
  }
  return fill(element, ...children);
}

// Children may be nested in lists. Whatever is false, null or empty is left out.
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

// A drawing that zmdsl made, in which it has escaped all text.
export function drawing(markup) {
  const root = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  root.querySelectorAll("title").forEach((title) => title.remove());
  return document.importNode(root, true);
}

// A Zone, a border or a tile, as the server describes it.
export function shape({ area, edge }, kind) {
  const inside = area && svg("path", { d: area, class: "area" });
  return svg(
    "g",
    { class: `${kind} ${area ? "" : "border"}` },
    inside,
    svg("path", { d: edge, class: "edge" }),
  );
}

export function boxShape(x, y, width, height) {
  const path = `M${x} ${y}h${width}v${height}h${-width}z`;
  return { area: path, edge: path };
}

// Messages put the language's own words between backticks.
export function prose(text) {
  return text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? html("code", {}, part) : part));
}

export function press(button, isPressed) {
  button.setAttribute("aria-pressed", isPressed);
}

// Gives a test for whether any of some values differs from the last time.
export function changeTest() {
  let last = [{}];
  return (...values) => {
    const differs = values.some((value, at) => value !== last[at]);
    last = values;
    return differs;
  };
}
