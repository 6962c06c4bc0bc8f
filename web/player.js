// Moves through the game: the buttons, the keys, the slider, and #t=12 in the address.
/* global Board, Game, byId, clamped, fillInWords, html, larger, pageData, say, showPanels */
/* global smaller, statusText, svg */
"use strict";

const SLIDER_STEPS = 10000n;
const MARK_PLACES = 120n;
const MOST_TICKS_A_SECOND = 25;

/** Browsers refuse to change the address very often, so it waits for a rest this long. */
const ADDRESS_REST_MS = 250;

class Player {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.board = new Board(game);
    this.slider = /** @type {HTMLInputElement} */ (byId("slider"));
    this.speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    this.duration = larger(game.to - game.from, 1n);
    this.sliderSteps = smaller(this.duration, SLIDER_STEPS);
    this.second = game.from;
    this.isPlaying = false;
    this.timer = 0; // For the next tick, or when paused for the address.
  }

  /**
   * How far along the page's seconds `second` is, from 0 to `whole`.
   * @param {bigint} second
   * @param {bigint} whole
   */
  progress(second, whole) {
    return Number(((second - this.game.from) * whole) / this.duration);
  }

  show() {
    const moment = this.game.momentAt(this.second);
    this.board.draw(moment);
    showPanels(this.game, moment);
    this.slider.value = `${this.progress(this.second, this.sliderSteps)}`;
    this.slider.style.setProperty("--progress", `${this.progress(this.second, 1000n) / 1000}`);
    this.slider.setAttribute("aria-valuetext", `${this.second}`);
    byId("link").setAttribute("href", `#t=${this.second}`);
    byId("play").setAttribute("aria-label", say(this.isPlaying ? "pause" : "play"));
    byId("play").classList.toggle("playing", this.isPlaying);
    // A screen reader could not keep up with every second.
    if (!this.isPlaying) byId("status").textContent = statusText(moment);
  }

  /**
   * @param {bigint} second
   * @param {boolean} playsOn
   */
  goTo(second, playsOn = false) {
    this.second = clamped(second, this.game.from, this.game.to);
    this.isPlaying = playsOn && this.second < this.game.to;
    clearTimeout(this.timer);
    if (this.isPlaying) this.awaitTick();
    else this.timer = setTimeout(() => this.writeAddress(), ADDRESS_REST_MS);
    this.show();
  }

  /** High speeds skip seconds. */
  awaitTick() {
    const speed = Number(this.speed.value);
    const ticks = Math.min(speed, MOST_TICKS_A_SECOND);
    const next = this.second + BigInt(speed / ticks);
    this.timer = setTimeout(() => this.goTo(next, true), 1000 / ticks);
  }

  playOrPause() {
    this.goTo(this.second === this.game.to ? this.game.from : this.second, !this.isPlaying);
  }

  /** @param {number} change */
  shiftSpeed(change) {
    const index = this.speed.selectedIndex + change;
    if (index >= 0 && index < this.speed.length) this.speed.selectedIndex = index;
  }

  writeAddress() {
    history.replaceState(null, "", `#t=${this.second}`);
  }

  /** @param {string} address */
  readAddress(address) {
    const digits = /#t=(\d+)$/.exec(address)?.[1];
    if (digits) this.goTo(BigInt(digits));
    else this.show();
  }
}

/**
 * Each action has its keys, and a button if the page has one with its name.
 * @param {Player} player
 * @returns {Record<string, { keys: string[], act: () => void }>}
 */
function actionsOf(player) {
  const { game } = player;
  return {
    play: { keys: ["Space"], act: () => player.playOrPause() },
    back: { keys: ["ArrowLeft", "KeyH"], act: () => player.goTo(player.second - 1n) },
    forward: { keys: ["ArrowRight", "KeyL"], act: () => player.goTo(player.second + 1n) },
    previous: { keys: ["KeyP"], act: () => player.goTo(game.eventBefore(player.second)) },
    next: { keys: ["KeyN"], act: () => player.goTo(game.eventAfter(player.second)) },
    start: { keys: ["Home", "KeyS"], act: () => player.goTo(game.from) },
    end: { keys: ["End", "KeyE"], act: () => player.goTo(game.to) },
    slower: { keys: ["-"], act: () => player.shiftSpeed(-1) },
    faster: { keys: ["+", "="], act: () => player.shiftSpeed(+1) },
    ask: { keys: ["KeyG"], act: () => byId("wanted").focus() },
  };
}

/** @param {KeyboardEvent} event */
function belongsToBrowser({ target, code, ctrlKey, altKey, metaKey }) {
  const keepers = code === "Space" ? "#wanted, select, button, summary, #whole" : "#wanted, select";
  return ctrlKey || altKey || metaKey || (target instanceof Element && target.matches(keepers));
}

/** @param {Player} player */
function connectActions(player) {
  const actions = actionsOf(player);
  for (const [name, { act }] of Object.entries(actions))
    document.getElementById(name)?.addEventListener("click", act);
  // Letters go by their place on the keyboard, so that they work while it types Hangul.
  document.addEventListener("keydown", (event) => {
    const action = Object.values(actions).find(
      ({ keys }) => keys.includes(event.code) || keys.includes(event.key),
    );
    if (!action || belongsToBrowser(event)) return;
    event.preventDefault();
    action.act();
  });
}

/** @param {Player} player */
function connectSlider(player) {
  const { game, slider, duration, sliderSteps } = player;
  slider.max = `${sliderSteps}`;
  slider.addEventListener("input", () =>
    player.goTo(game.from + (BigInt(slider.value) * duration) / sliderSteps),
  );

  /** @type {(name: string, seconds: bigint[], y: number) => Element[]} One for each crowd. */
  const marks = (name, seconds, y) =>
    [...new Map(seconds.map((second) => [player.progress(second, MARK_PLACES), second])).values()]
      .map((second) => `${player.progress(second, 10000n) / 100}%`)
      .map((x) => svg("use", { href: `#${name}-mark`, class: name, x, y }));
  byId("marks").append(
    ...marks("meal", game.mealSeconds, 6),
    ...marks("turn", game.turnSeconds, 38),
    ...marks("crash", game.to === game.lastSecond ? [game.to] : [], 6),
  );
}

/** @param {Player} player */
function connectJumps(player) {
  const wanted = /** @type {HTMLInputElement} */ (byId("wanted"));
  byId("go-to").addEventListener("submit", (event) => {
    event.preventDefault();
    player.goTo(BigInt(wanted.value));
    wanted.value = "";
    player.slider.focus({ preventScroll: true });
  });
  byId("turns").addEventListener("click", ({ target }) => {
    const second = target instanceof HTMLElement && target.dataset.second;
    if (second) player.goTo(BigInt(second));
  });
  addEventListener("hashchange", (event) => player.readAddress(event.newURL));
}

/** @param {Player} player */
function connectZoom(player) {
  const { board, game } = player;
  const whole = /** @type {HTMLInputElement} */ (byId("whole"));
  whole.checked = board.showsWhole;
  whole.addEventListener("change", () => {
    board.showsWhole = whole.checked;
    player.show();
  });
  new ResizeObserver(() => {
    byId("zoom").hidden = !board.canShowWhole || game.side <= board.closeUpSide();
    board.draw(game.momentAt(player.second));
  }).observe(byId("board"));
}

function main() {
  fillInWords();
  document.title = `${say("name")} · baem`;
  document.body.classList.toggle("long-numbers", pageData.boardLast.length > 6);
  document.body.classList.toggle("no-apples", pageData.alwaysGrows);
  byId("of-last").textContent = say("ofLast", { last: pageData.lastSecond });
  byId("notices").append(...pageData.notices.map((notice) => html("p", "notice", notice)));

  const player = new Player(new Game(pageData));
  connectActions(player);
  connectSlider(player);
  connectJumps(player);
  connectZoom(player);
  player.readAddress(location.href);
}

main();
