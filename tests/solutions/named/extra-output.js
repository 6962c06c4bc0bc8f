// Wrong: a debugging line is printed before the answer.
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const n = Number(lines[0]);
const k = Number(lines[1]);
const apples = new Set(lines.slice(2, 2 + k).map((line) => line.trim()));
const turns = Object.fromEntries(lines.slice(3 + k).map((line) => line.trim().split(" ")));

const moves = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const snake = ["1 1"];
let y = 1;
let x = 1;
let dir = 0;
let time = 0;
while (true) {
  time += 1;
  y += moves[dir][0];
  x += moves[dir][1];
  const key = `${y} ${x}`;
  if (y < 1 || x < 1 || y > n || x > n || snake.includes(key)) {
    console.log("crashed at", key);
    break;
  }
  snake.push(key);
  if (!apples.delete(key)) snake.shift();
  if (turns[time]) dir = (dir + (turns[time] === "D" ? 1 : 3)) % 4;
}
console.log(time);
