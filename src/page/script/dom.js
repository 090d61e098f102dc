// Making elements, and bringing the page up to date with them. Strings only ever become text.

/** @import { Child } from "./types.js" */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Child[]} children */
const nodes = (children) =>
  children.flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));

/**
 * An element. A function is a handler, and an attribute that is `false` or undefined is left out.
 * @param {string} tag
 * @param {Record<string, string | boolean | undefined | ((event: any) => void)>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, children = []) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(made, name, value);
    else if (value || value === "") made.setAttribute(name, value === true ? "" : value);
  }
  for (const child of nodes(children)) made.append(child);
  return made;
}

/**
 * @param {string} style
 * @param {Child[]} children
 */
export const span = (style, ...children) => element("span", { class: style }, children);

/** @param {Record<string, unknown>} flags The classes, each with whether it applies. */
export const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");

/**
 * Gives `parent` these children. Elements are reused, which keeps the focus and lets CSS animate.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const before = [...parent.childNodes];
  const after = nodes(children);
  after.forEach((fresh, index) => {
    const old = before[index];
    if (!old) parent.append(fresh);
    else if (old.nodeName !== fresh.nodeName) old.replaceWith(fresh);
    else if (old instanceof Element && fresh instanceof Element) update(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  for (const old of before.slice(after.length)) old.remove();
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function update(old, fresh) {
  const live = ["onclick", "onchange", "oninput", "onkeydown", "checked", ...(fresh.matches("input, select") ? ["value"] : [])];
  const values = live.map((name) => Reflect.get(fresh, name));
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patch(old, [...fresh.childNodes]);
  live.forEach((name, index) => {
    if (Reflect.get(old, name) !== values[index]) Reflect.set(old, name, values[index]);
  });
}
