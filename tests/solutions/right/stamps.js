// Right: each cell keeps the second of its last visit, so no queue is needed.
const tokens = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let at = 0;
const number = () => Number(tokens[at++]);

const n = number();
const grid = (fill) => Array.from({ length: n + 1 }, () => Array(n + 1).fill(fill));
const apple = grid(false);
const visited = grid(-Infinity);
for (let k = number(); k > 0; k--) apple[number()][number()] = true;
const turns = new Map();
for (let l = number(); l > 0; l--) turns.set(number(), tokens[at++]);

let [row, col, dr, dc] = [1, 1, 0, 1];
let length = 1;
let time = 0;
visited[1][1] = 0;
for (;;) {
  time++;
  row += dr;
  col += dc;
  if (row < 1 || col < 1 || row > n || col > n) break;
  if (time - visited[row][col] <= length) break;
  visited[row][col] = time;
  if (apple[row][col]) length++;
  apple[row][col] = false;
  if (turns.get(time) === "D") [dr, dc] = [dc, -dr];
  if (turns.get(time) === "L") [dr, dc] = [-dc, dr];
}
console.log(time);
