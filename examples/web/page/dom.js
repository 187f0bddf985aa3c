/* exported byId, addElement, markChosen */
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
