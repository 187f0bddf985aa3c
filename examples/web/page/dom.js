/* exported byId, addElement, markChosen, notify, copyText, counted */
"use strict";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} with the id "${id}"`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
function addElement(parent, tag, properties) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  return parent.appendChild(element);
}

/**
 * Marks one button of a row as the chosen one.
 * @param {HTMLElement} row
 * @param {string} text
 */
function markChosen(row, text) {
  for (const button of row.children) button.setAttribute("aria-pressed", String(button.textContent === text));
}

/**
 * Shows one message at the window's edge, in place of the last. An empty one takes that away.
 * @param {string} text
 * @param {{label: string, run: () => void}} [action] a button to go with it
 */
function notify(text, action) {
  const notice = byId("notice", HTMLElement);
  notice.textContent = text;
  if (action) addElement(notice, "button", { textContent: action.label, onclick: action.run });
  if (text) addElement(notice, "button", { className: "close", ariaLabel: "Close", onclick: () => notify("") });
}

/**
 * @param {string} text
 * @param {string} done what to say if the browser allows it
 * @param {string} byHand and what to do if it does not
 */
async function copyText(text, done, byHand) {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    notify(`The browser refused the clipboard. ${byHand}`);
  }
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
