// Wrong: the body is searched as one string, so "2,1" is found inside "12,1" or "2,10".
const input = require("fs").readFileSync(0, "utf8").trim().split("\n");
const size = Number(input.shift());
const take = () => input.splice(0, Number(input.shift())).map((line) => line.trim().split(" "));
const apples = new Set(take().map(String));
const turns = new Map(take().map(([x, side]) => [Number(x), side]));

function solution() {
  const body = [[1, 1]];
  let step = [0, 1];
  for (let second = 1; ; second++) {
    const head = body[0].map((v, i) => v + step[i]);
    if (head.some((v) => v < 1 || v > size)) return second;
    if (body.join(" ").includes(String(head))) return second;
    body.unshift(head);
    if (!apples.delete(String(head))) body.pop();
    if (turns.has(second)) {
      const [dy, dx] = step;
      step = turns.get(second) === "D" ? [dx, -dy] : [-dx, dy];
    }
  }
}

const answer = solution();
console.log(answer);
