// The panels beside the board: this second, the queue, and the turns.
/* global HEADINGS, byId, cellText, html, say */
/* exported showPanels, statusText */
"use strict";

/** How many cells are listed at each end of a queue that is too long. */
const QUEUE_END = 5n;

/** How many turns are listed at once: all that a game within the judge's limits has. */
const LISTED_TURNS = 100;

/** @param {Moment} moment */
function eventText({ second, ate, turn, impact }) {
  if (impact) return say("crash");
  if (turn?.isLeft) return say(ate ? "eatsTurnsLeft" : "turnsLeft");
  if (turn) return say(ate ? "eatsTurnsRight" : "turnsRight");
  if (ate) return say("eats");
  return say(second === 0n ? "waits" : "moves");
}

/** @param {Moment} moment */
function factsOf(moment) {
  return {
    second: `${moment.second}`,
    event: eventText(moment),
    head: cellText(moment.head),
    heading: say(HEADINGS[moment.heading].name),
    length: `${moment.length}`,
  };
}

/** @param {Moment} moment */
function statusText(moment) {
  return say("status", factsOf(moment));
}

/** @param {bigint | number} count */
function gapItems(count) {
  return count > 0 ? [html("li", "gap", say("more", { count }))] : [];
}

/**
 * @param {Game} game
 * @param {Moment} moment
 */
function queueItems(game, { tailTime, headTime, length }) {
  /** @param {bigint} time */
  const item = (time) => {
    const cell = cellText(game.cellAt(time));
    if (time !== headTime && time !== tailTime) return html("li", "", cell);
    const end = time === headTime ? "head" : "tail";
    return html("li", end, cell, html("small", "", say(end)));
  };
  /** @type {(first: bigint, count: bigint) => HTMLElement[]} */
  const items = (first, count) =>
    Array.from({ length: Number(count) }, (_, i) => item(first + BigInt(i)));

  if (length <= game.data.longestQueue) return items(tailTime, length);
  return [
    ...items(tailTime, QUEUE_END),
    ...gapItems(length - 2n * QUEUE_END),
    ...items(headTime - QUEUE_END + 1n, QUEUE_END),
  ];
}

/**
 * @param {Game} game
 * @param {Moment} moment
 * @param {number} index Among the page's turns, which the unmade ones follow.
 */
function turnItem(game, moment, index) {
  const turn = game.turns[index];
  if (!turn) {
    const text = game.data.unmadeTurns[index - game.turns.length];
    return html("li", "unmade", html("s", "", text), html("small", "", say("neverReached")));
  }
  const item = html("li", turn.second <= moment.second ? "made" : "", turn.text);
  item.dataset.second = `${turn.second}`;
  if (turn === moment.turn) item.setAttribute("aria-current", "step");
  return item;
}

/**
 * @param {Game} game
 * @param {Moment} moment
 */
function showTurns(game, moment) {
  const { turnsBefore, turnCount, unmadeTurns } = game.data;
  const made = game.turnsBy(moment.second);
  const held = game.turns.length + unmadeTurns.length;
  const count = Math.min(held, LISTED_TURNS);
  const first = Math.max(0, Math.min(made - LISTED_TURNS / 2, held - count));
  const items = Array.from({ length: count }, (_, i) => turnItem(game, moment, first + i));

  const list = byId("turns");
  const [before, after] = [turnsBefore + first, turnCount - turnsBefore - first - count];
  list.replaceChildren(...gapItems(before), ...items, ...gapItems(after));
  const latest = items[Math.max(0, made - first - 1)];
  if (latest) list.scrollTop = latest.offsetTop - list.clientHeight / 2;
  byId("turns-made").textContent = say("turnsMade", { made: turnsBefore + made, count: turnCount });
}

/**
 * @param {Game} game
 * @param {Moment} moment
 */
function showPanels(game, moment) {
  for (const [id, text] of Object.entries(factsOf(moment))) byId(id).textContent = text;
  byId("event").classList.toggle("eventful", moment.ate || Boolean(moment.turn));
  document.body.classList.toggle("ended", Boolean(moment.impact));
  byId("queue").replaceChildren(...queueItems(game, moment));
  showTurns(game, moment);
}
