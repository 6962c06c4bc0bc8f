const assert = require("node:assert/strict");
const { test } = require("node:test");
const { BAEM, assertRefused, baem, succeed, terminal } = require("./baem");
const { gameText, staircase } = require("./watched-games");

const explain = (args, input) => succeed(BAEM, ["explain", ...args], { input });
const prose = (text) => text.replace(/\s+/g, " ");

test("tells the meals, the turns and a bite of the tail", () => {
  const story = explain(["examples/tail-bite.txt"]);
  assert.match(story, /second 4: eats the apple on \(2,4\) and grows to length 4\n/);
  assert.match(story, /second 7: moves to \(2,3\), then turns \(D\) to face right\n/);
  assert.match(story, /1 turn is never reached: 12 L\./);
  assert.match(story, /^ {2}2 {2}# {2}\. {2}\. {2}> \[t\] \. {2}#$/m);
  assert.match(prose(story), /second 8: .* tail at \(2,4\).* the tail has not moved yet\. $/);
});

test("says that a turn in the last second is too late", () => {
  const story = prose(explain([], gameText(3, [], [[3, "D"]])));
  assert.match(story, /The turn 3 D is just too late/);
  assert.match(story, /> \[#\].*second 3: the head hits the wall, because \(1,4\) is off/);
});

test("explains the smallest board", () => {
  assert.match(prose(explain([], "1 0 0")), /straight on.* 1 # > \[#\] .*ends in second 1:/);
});

test("explains problem 10875, where the start is no moving tail", () => {
  const story = prose(explain(["--problem", "10875"], "3 5 1 R 1 R 1 R 7 L 2 R"));
  assert.match(story, /from -3 to 3.*\(R\) to face down.*never reached: 7 L, 2 R\./);
  assert.match(story, /second 4: the head bites the body at \(0,0\)\. $/);
});

test("summarises a long game, and accounts for every meal and turn", () => {
  const story = explain([], staircase(5000, { meals: 100 }));
  const [, meals, turns] = /left out here: meals (\d+), turns (\d+)/.exec(story);
  assert.equal(Number(meals) + story.match(/eats the apple/g).length, 100);
  assert.equal(Number(turns) + story.match(/\([LD]\)/g).length, 10000);
  assert.ok(story.split("\n").length < 60);
});

test("shows 20 by 20 whole, and a huge board as a window, in 80 columns of ASCII", () => {
  const small = explain([], "20 0 0");
  const huge = explain(["examples/huge.txt"]);
  assert.match(small, /^ {2}20 {2}#( {2}\.){20} {2}#$/m);
  assert.match(huge, /^ {2}400000000000000001 \[#\] <--o--o--t /m);
  assert.match(small + huge, /^([ -~]{0,80}\n)+$/);
});

test("picks a game from a file of several", () => {
  const input = "3 0 0\n\n7 0 0\n";
  const first = baem(["explain"], { input });
  assert.match(first.stdout, /ends in second 3:/);
  assert.match(first.stderr, /holds 2 games; this is the first/);
  const second = baem(["explain", "--game", "2"], { input });
  assert.match(second.stdout, /ends in second 7:/);
  assert.equal(second.stderr, "");
  assertRefused(baem(["explain", "--game", "3"], { input }), /no game 3: <stdin> holds 2 games/);
  assertRefused(baem(["explain", "--game", "0"], { input }), /--game must be a whole number/);
});

test("reports a wrong recorded answer, and refuses bad input", () => {
  const result = baem(["explain"], { input: "3 0 0\nanswer: 4\n" });
  assert.equal(result.status, 1);
  assert.match(result.stdout, /ends in second 3:/);
  assert.match(result.stderr, /records the answer 4/);
  assertRefused(baem(["explain", "--strict"], { input: "101\n0\n1\n1 D\n" }), /error/);
});

test("uses colour on a terminal, unless NO_COLOR is set", async (t) => {
  for (const NO_COLOR of ["", "1"]) {
    const shell = terminal(t, { rows: 40, env: { NO_COLOR } });
    shell.type("$BAEM explain examples/tail-bite.txt");
    await shell.shows(/not moved yet/);
    assert.equal(shell.tmux("capture-pane", "-ep").includes("[31m"), !NO_COLOR);
  }
});
