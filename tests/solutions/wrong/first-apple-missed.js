// Wrong: tests findIndex with "> 0", so the first apple listed is never eaten.
const words = require("fs").readFileSync("/dev/stdin", "utf8").split(/\s+/).reverse();
const N = +words.pop();
const apples = Array.from({ length: +words.pop() }, () => ({ r: +words.pop(), c: +words.pop() }));
const plan = Array.from({ length: +words.pop() }, () => ({ at: +words.pop(), to: words.pop() }));

const dr = [-1, 0, 1, 0];
const dc = [0, 1, 0, -1];
const snake = [{ r: 1, c: 1 }];
let d = 1;
let count = 0;
while (true) {
  count++;
  const r = snake[snake.length - 1].r + dr[d];
  const c = snake[snake.length - 1].c + dc[d];
  const same = (cell) => cell.r === r && cell.c === c;
  if (r < 1 || r > N || c < 1 || c > N || snake.some(same)) break;
  snake.push({ r, c });
  const index = apples.findIndex(same);
  if (index > 0) apples.splice(index, 1);
  else snake.shift();
  if (plan.length && plan[0].at === count) {
    d = (d + (plan.shift().to === "L" ? 3 : 1)) % 4;
  }
}
console.log(count);
