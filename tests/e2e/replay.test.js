const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { assertRefused, baem, scratch, terminal } = require("./baem");

const REPLAY = "$BAEM replay examples/tail-bite.txt";

/** Starts a replay. Afterwards the shell tells its status, if the terminal is as before. */
async function replay(t, command, options) {
  const shell = terminal(t, { columns: 80, rows: 24, ...options });
  shell.type(`trap : INT; before=$(stty -g); clear; echo kept; ${command}; status=$?; \\`);
  shell.type('[ "$(stty -g)" = "$before" ] && echo "restored $status"');
  await shell.shows(/q quit/);
  const press = (keys, pattern) => {
    shell.keys(...keys.split(" "));
    return shell.shows(pattern);
  };
  return { ...shell, press };
}

async function assertRestored(shell, status) {
  assert.match(await shell.shows(new RegExp(`restored ${status}\n`)), /^kept\n/);
  assert.equal(shell.tmux("display", "-p", "#{alternate_on} #{cursor_flag}"), "0 1\n");
}

test("steps both ways, with the board beside the queue and the turns", async (t) => {
  const shell = await replay(t, REPLAY);
  await shell.shows(/second 0 of 8 +paused \(4x\) +tail-bite.txt[^]*1 {2}# {2}> {2}@ {2}@/);
  await shell.press("Right Right Right Right", /second 4 of 8[^]*eats an apple[^]*v \(2,4\)/);
  await shell.press("Left", /second 3 of 8.*\nhead \(1,4\), heading right, length 3\nmoves, then/);
  await shell.shows(/t \(1,2\) +\[x\] 3 D\n.*t--o--> .* o \(1,3\) +\[ \] 5 D\n/);
  await shell.press("End", /> \[t\][^]*the tail has not moved yet/);
  await shell.press("Right Left", /second 7 of 8/);
  await shell.press("Home Left Right", /second 1 of 8/);
  shell.keys("q");
  await assertRestored(shell, 0);
});

test("jumps to meals, turns and a given second, with the game piped in", async (t) => {
  const shell = await replay(t, "cat examples/wall.txt | $BAEM replay");
  await shell.press("n", /second 3 of 26/);
  await shell.press("n", /second 6 of 26/);
  await shell.press("g 1 9 BSpace", /Go to second: 1_/);
  await shell.press("2 Enter", /second 12 of 26/);
  await shell.press("p", /second 11 of 26/);
  await shell.press("5", /Go to second: 5_/);
  await shell.press("Escape", /second 11 of 26[^]*q quit/);
  await shell.press(`${"9 ".repeat(25)}Enter`, /second 26 of 26/);
});

test("plays, changes speed, pauses, and stops at the end", async (t) => {
  const shell = await replay(t, "$BAEM replay examples/huge.txt");
  await shell.press("+ Space", /second [1-9]\d* of .*playing at 10x/);
  await shell.press("- - Space", /paused \(2x\)/);
  await shell.press("e Left Left + + + Space", /second 1400000000000000001 of .*paused \(25x\)/);
});

test("follows the head on a huge board, within --from and --to", async (t) => {
  const span = "--from 500000000000000003 --to 500000000000000004";
  const shell = await replay(t, `$BAEM replay ${span} examples/huge.txt`, { columns: 120 });
  await shell.shows(/^ *4 .* v .*\n *5 .* @ /m);
  await shell.press("e", /second 500000000000000004 of[^]*v \(5,500000000000000001\)/);
});

test("shows both ends of a queue that does not fit", async (t) => {
  const shell = await replay(t, "echo 1000000 0 | $BAEM replay --problem 10875");
  const screen = await shell.press("e", /t \(0,0\)[^]*more\)[^]*> \(0,1000000\)/);
  const listed = screen.match(/[to>] \(0,\d+\)/g).length;
  assert.equal(Number(/\((\d+) more\)/.exec(screen)[1]) + listed, 1000001);
});

test("survives resizing, from tiny to huge", async (t) => {
  const shell = await replay(t, `LINES=24 COLUMNS=80 ${REPLAY}`);
  const resize = (x, y) => shell.tmux("resize-window", "-x", `${x}`, "-y", `${y}`);
  resize(16, 6);
  await shell.press("Right", /^second 1 of 8.*\n[^]*t-->[^]*q quit/);
  resize(2, 2);
  await shell.shows(/^~\n.*\n$/);
  resize(300, 100);
  await shell.press("Right", /^second 2 of 8(.*\n){99}space play.*q quit\n$/);
});

test("restores the terminal on Ctrl-C", async (t) => {
  const shell = await replay(t, REPLAY);
  shell.keys("Space", "C-c");
  await assertRestored(shell, 130);
});

test("restores the terminal on SIGTERM", async (t) => {
  const file = `${scratch()}/pid`;
  const shell = await replay(t, `sh -c 'echo $$ > ${file}; exec ${REPLAY}'`);
  process.kill(Number(fs.readFileSync(file, "utf8")), "SIGTERM");
  await assertRestored(shell, 143);
});

test("shows Hangul on an unknown terminal, in a missing locale, without colour", async (t) => {
  const folder = scratch({ "뱀\x1b[31m.txt": "3 1 1 2 0" });
  const settings = "TERM=not-yet-invented NO_COLOR=1 LANG=xx_XX.UTF-8";
  const shell = await replay(t, `${settings} $BAEM replay ${folder}/*.txt`);
  await shell.press("l", /second 1 of 3.*뱀\\x1B\[31m\.txt[^]*t-->/);
  assert.doesNotMatch(shell.tmux("capture-pane", "-ep"), /\[3[26]m/);
});

test("points to trace and --html when there is no terminal", () => {
  assertRefused(baem(["replay", "examples/wall.txt"]), /needs a terminal[^]*trace.*--html/);
});
