// Draws the board. The unit is one cell, and the origin is the corner of the cells in view, so
// numbers stay small however large the board is.
/* global byId, cellText, clamped, larger, say, smaller, svg */
/* exported Board */
"use strict";

// In pixels.
const WALL = 12;
const DIGIT = 7;
const LABEL_HEIGHT = 18;
const LEAST_SIGN = 15;
const LEGIBLE_CELL = 12;
const COMFORTABLE_CELL = 20;

/** A smaller board keeps the cells of one with this side, so that its snake is no monster. */
const SMALLEST_FULL_SIDE = 4;

/** How near the head may come to the edge of a close-up, in cells, before the view moves. */
const SURROUNDINGS = 2n;

/**
 * A long coordinate is cut to its end. The caption has it in full.
 * @param {bigint} coordinate
 */
function labelText(coordinate) {
  return `${coordinate}`.replace(/\d{2,}(\d{3})$/, "…$1");
}

class Board {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.element = byId("board");
    this.canShowWhole = game.side <= game.data.wholeBoardSide;
    this.showsWhole = this.canShowWhole && game.side <= this.element.clientWidth / LEGIBLE_CELL;
    this.top = this.left = game.boardFirst;
    this.side = 0; // Of the view, in cells.
    this.pixel = 0; // In cells.
  }

  closeUpSide() {
    const fitting = Math.floor(this.element.clientWidth / COMFORTABLE_CELL) - 2;
    const side = Math.max(5, Math.min(fitting, this.game.data.closeUpSide));
    return Number(smaller(BigInt(side), this.game.side));
  }

  /**
   * The first row or column in view, which stays `first` as long as it can.
   * @param {bigint} first
   * @param {bigint} head
   */
  follow(first, head) {
    const side = BigInt(this.side);
    const isFramed = first + SURROUNDINGS <= head && head < first + side - SURROUNDINGS;
    const { boardFirst, boardLast } = this.game;
    return clamped(isFramed ? first : head - side / 2n, boardFirst, boardLast - side + 1n);
  }

  /**
   * The middle of a cell. One that is far out of view is brought to just outside it.
   * @param {Cell} cell
   */
  place({ row, column }) {
    const beyond = BigInt(this.side + 1);
    return {
      x: Number(clamped(column - this.left, -2n, beyond)) + 0.5,
      y: Number(clamped(row - this.top, -2n, beyond)) + 0.5,
    };
  }

  /**
   * @param {Cell} a
   * @param {Cell} b The other end of a straight piece.
   */
  isInView(a, b = a) {
    const side = BigInt(this.side);
    return (
      larger(a.row, b.row) >= this.top &&
      smaller(a.row, b.row) < this.top + side &&
      larger(a.column, b.column) >= this.left &&
      smaller(a.column, b.column) < this.left + side
    );
  }

  /**
   * One of the drawings of page.html.
   * @param {string} name
   * @param {{ x: number, y: number }} place
   */
  sign(name, { x, y }, { heading = 0, size = 1 } = {}) {
    const transform = `translate(${x} ${y}) rotate(${90 * heading}) scale(${size})`;
    return svg("use", { href: `#${name}-sign`, class: name, transform });
  }

  drawGround() {
    const { side, game } = this;
    const parity = Number((this.top + this.left) & 1n);
    const wall = WALL * this.pixel;
    /** @type {(first: bigint) => number[]} Where the ground begins and ends, with its walls. */
    const extent = (first) => [
      first === game.boardFirst ? -wall : 0,
      first + BigInt(side) > game.boardLast ? side + wall : side,
    ];
    const [[y, bottom], [x, right]] = [extent(this.top), extent(this.left)];
    byId("bricks").setAttribute("patternTransform", `rotate(45) scale(${this.pixel})`);
    // Tiny squares would shimmer, so then each stands for five cells by five.
    const square = this.pixel > 2 / LEGIBLE_CELL ? 5 : 1;
    byId("squares").setAttribute("patternTransform", `scale(${square}) translate(${parity})`);
    const outline = { x, y, width: right - x, height: bottom - y, rx: 6 * this.pixel };
    return [
      svg("rect", { class: "wall", ...outline }),
      svg("rect", { class: "ground", width: side, height: side }),
    ];
  }

  /**
   * The labels of one axis: every coordinate if there is room, and otherwise the round ones.
   * @param {bigint} first
   * @param {number} room What a label needs, in pixels.
   * @param {(middle: number) => Record<string, string | number>} position
   */
  drawLabels(first, room, position) {
    const spacing = [1, 2, 5, 10, 20].find((cells) => cells >= room * this.pixel) ?? 50;
    return Array.from({ length: this.side }, (_, i) => i)
      .filter((i) => (first + BigInt(i)) % BigInt(spacing) === 0n)
      .map((i) => svg("text", position((i + 0.5) / this.pixel), labelText(first + BigInt(i))));
  }

  /** @param {number} labelWidth */
  drawAxes(labelWidth) {
    const offset = -WALL - 5;
    // Browsers draw tiny fonts badly, so this one group is measured in pixels.
    return svg(
      "g",
      { class: "labels", transform: `scale(${this.pixel})` },
      ...this.drawLabels(this.left, labelWidth + 5, (x) => ({ x, y: offset, class: "column" })),
      ...this.drawLabels(this.top, LABEL_HEIGHT, (y) => ({ x: offset, y, class: "row" })),
    );
  }

  /** @param {Moment} moment */
  drawBody(moment) {
    const d = this.game
      .bodyAt(moment)
      .filter(([a, b]) => this.isInView(a, b))
      .map((ends) => ends.map((end) => this.place(end)))
      .map(([a, b]) => `M${a.x} ${a.y}L${b.x} ${b.y}`)
      .join("");
    return svg(
      "svg", // It clips the body to the ground.
      { width: this.side, height: this.side },
      svg("path", { class: "body", d }),
      svg("path", { class: "spine", d }),
    );
  }

  /** @param {Moment} moment */
  drawSigns(moment) {
    const size = Math.max(1, LEAST_SIGN * this.pixel);
    const head = this.place(moment.head);
    const tail = this.game.cellAt(moment.tailTime);
    const signs = [this.sign("head", head, { heading: moment.heading, size })];
    if (moment.length > 1n && this.isInView(tail))
      signs.unshift(this.sign("tail", this.place(tail), { size }));
    if (moment.turn) signs.push(this.sign("turn", head, { heading: moment.turn.heading, size }));
    if (moment.impact) signs.push(this.drawImpact(moment.impact, size));
    return signs;
  }

  /**
   * A wall is thinner than a cell, so an impact beyond the ground is drawn on the wall.
   * @param {Cell} cell
   * @param {number} size
   */
  drawImpact(cell, size) {
    const middle = (WALL / 2) * this.pixel;
    /** @type {(position: number) => number} */
    const onWall = (position) => Math.max(-middle, Math.min(position, this.side + middle));
    const { x, y } = this.place(cell);
    const fitted = this.isInView(cell) ? size : Math.min(size, 3 * WALL * this.pixel);
    return this.sign("impact", { x: onWall(x), y: onWall(y) }, { size: fitted });
  }

  /** @param {bigint} second */
  drawApples(second) {
    const apples = this.game.applesAt(second).filter((apple) => this.isInView(apple));
    const size = Math.max(1, Math.min((LEAST_SIGN * this.pixel) / 1.5, 200 / apples.length));
    return apples.map((apple) => this.sign("apple", this.place(apple), { size }));
  }

  /** @param {Moment} moment */
  describe(moment) {
    const { top, left } = this;
    const [bottom, right] = [top, left].map((first) => first + BigInt(this.side - 1));
    const window = say("window", { top, bottom, left, right });
    byId("window").textContent = window;
    this.element.setAttribute("aria-label", `${window}. ${say("head")} ${cellText(moment.head)}`);
  }

  /**
   * Scales the cells to the element, leaving room for the walls and the labels.
   * @param {number} labelWidth
   */
  frame(labelWidth) {
    const before = WALL + 6 + Math.max(labelWidth, LABEL_HEIGHT);
    const after = WALL + 12;
    const width = Math.max(this.element.clientWidth, 2 * (before + after));
    const cells = Math.max(this.side, SMALLEST_FULL_SIDE);
    this.pixel = cells / (width - before - after);
    const corner = -before * this.pixel - (cells - this.side) / 2;
    const extent = width * this.pixel;
    this.element.setAttribute("viewBox", `${corner} ${corner} ${extent} ${extent}`);
  }

  /** @param {Moment} moment */
  draw(moment) {
    const { boardFirst, boardLast, side } = this.game;
    this.side = this.showsWhole ? Number(side) : this.closeUpSide();
    this.top = this.follow(this.top, moment.head.row);
    this.left = this.follow(this.left, moment.head.column);

    const labelWidth = DIGIT * labelText(boardFirst < 0n ? boardFirst : boardLast).length;
    this.frame(labelWidth);
    this.element.replaceChildren(
      ...this.drawGround(),
      this.drawAxes(labelWidth),
      ...this.drawApples(moment.second),
      this.drawBody(moment),
      ...this.drawSigns(moment),
    );
    this.describe(moment);
  }
}
