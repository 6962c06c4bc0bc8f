// Wrong: gives up N - 1 seconds after the last turn, one too few to cross the board and hit a wall.
const text = require("fs").readFileSync(0, "utf8");
const rows = text.trim().split("\n").map((s) => s.trim().split(" "));
const n = Number(rows[0]);
const k = Number(rows[1]);
const map = [...Array(n)].map(() => Array(n).fill(0));
rows.slice(2, k + 2).forEach(([y, x]) => (map[y - 1][x - 1] = 1));
const commands = [];
rows.slice(k + 3).forEach(([x, side]) => (commands[x] = side));

const limit = commands.length - 1 + (n - 1);
const ways = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const queue = [[0, 0]];
let front = 0;
let time = 0;
map[0][0] = 2;
while (time < limit) {
  const y = queue[time][0] + ways[0][0];
  const x = queue[time][1] + ways[0][1];
  time++;
  const cell = map[y]?.[x];
  if (cell === undefined || cell === 2) break;
  if (cell === 0) {
    const [ty, tx] = queue[front++];
    map[ty][tx] = 0;
  }
  map[y][x] = 2;
  queue.push([y, x]);
  if (commands[time] === "D") ways.push(ways.shift());
  if (commands[time] === "L") ways.unshift(ways.pop());
}
console.log(time);
