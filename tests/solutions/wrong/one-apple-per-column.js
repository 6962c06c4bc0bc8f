// Wrong: apples are kept in a map from column to row, so only the last one of a column survives.
const data = require("fs").readFileSync(0, "utf8").match(/\w+/g);
let cursor = 0;
const next = () => data[cursor++];

const side = parseInt(next());
const appleRow = new Map();
for (let i = parseInt(next()); i > 0; i--) {
  const row = parseInt(next());
  appleRow.set(parseInt(next()), row);
}
const rotation = {};
for (let i = parseInt(next()); i > 0; i--) rotation[next()] = next() === "D" ? 1 : 3;

const body = new Set(["1:1"]);
let [row, col, heading, seconds] = [1, 2, 0, 1];
while (Math.min(row, col) >= 1 && Math.max(row, col) <= side && !body.has(`${row}:${col}`)) {
  body.add(`${row}:${col}`);
  if (appleRow.get(col) === row) appleRow.delete(col);
  else body.delete(body.values().next().value);
  heading = (heading + (rotation[seconds] ?? 0)) % 4;
  row += [0, 1, 0, -1][heading];
  col += [1, 0, -1, 0][heading];
  seconds++;
}
console.log(seconds);
