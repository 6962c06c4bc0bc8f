// Small helpers for the document. Words reach it only as text, never as markup.
/* exported byId, cellText, fillInWords, html, pageData, say, svg */
"use strict";

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {PageData} */
const pageData = JSON.parse(byId("data").textContent ?? "");

/**
 * A message in the page's language, with its {placeholders} filled in.
 * @param {string} key
 * @param {Record<string, string | number | bigint>} values
 */
function say(key, values = {}) {
  return pageData.words[key].replace(/\{(\w+)\}/g, (whole, name) => `${values[name] ?? whole}`);
}

/** Gives each element the text that its data-text names, and the label that data-label does. */
function fillInWords() {
  for (const element of document.querySelectorAll("[data-text]"))
    element.textContent = say(element.getAttribute("data-text") ?? "");
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = say(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    element.setAttribute("title", label);
  }
}

/** @param {Cell} cell */
function cellText({ row, column }) {
  return `(${row},${column})`;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}
