// Games for the tests of explain, trace and replay.

/** A game of problem 3190, from apples like [2, 3] and turns like [4, "D"]. */
function gameText(size, apples, turns) {
  const lines = [size, apples.length, ...apples, turns.length, ...turns];
  return `${lines.map((line) => [line].flat().join(" ")).join("\n")}\n`;
}

/**
 * Goes down a staircase of `steps` steps, each `stride` long, with an apple on the first `meals`
 * corners at which it turns right. It ends on the right wall.
 */
function staircase(steps, { stride = 1n, meals = 0 } = {}) {
  const times = (count, make) => Array.from({ length: count }, (_, i) => make(BigInt(i)));
  return gameText(
    BigInt(steps + 1) * stride,
    times(meals, (i) => [1n + i * stride, 1n + (i + 1n) * stride]),
    times(2 * steps, (i) => [(i + 1n) * stride, i % 2n ? "L" : "D"]),
  );
}

module.exports = { gameText, staircase };
