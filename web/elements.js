// Finding and making elements. Text only ever becomes a text node, so that nothing in a show can be markup.

/** @param {string} selector */
export function find(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} label @param {() => void} action */
export function button(label, action) {
  return make("button", { onclick: action }, label);
}

/** Leaves an unchanged text alone, which keeps it selected, and keeps a screen reader from saying it again.
 * @param {HTMLElement} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

let noticeTimer = 0;

/** @param {string} text */
export function tell(text, seconds = 5) {
  write(find("#notice"), text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => write(find("#notice"), ""), 1000 * seconds);
}
