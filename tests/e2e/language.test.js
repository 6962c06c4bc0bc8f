const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { BAEM, ROOT, baem, scratch, succeed, terminal } = require("./baem");
const { checkAll, solution } = require("./judging");

const HANGUL = /\p{Script=Hangul}/u;
const KOREAN = { LANG: "ko_KR.UTF-8" };
const GAME = "examples/tail-bite.txt";

/** In a terminal, where Hangul takes two columns. */
const width = (text) => [...text].reduce((sum, letter) => sum + (HANGUL.test(letter) ? 2 : 1), 0);

test("--lang comes first, then LC_ALL, LC_MESSAGES and LANG", () => {
  const cases = [
    [[], KOREAN, true],
    [[], { LANG: "ko" }, true],
    [[], { LANG: "kok_IN" }, false],
    [[], { ...KOREAN, LC_MESSAGES: "C" }, false],
    [[], { LC_MESSAGES: "en_US", LC_ALL: "ko_KR.eucKR" }, true],
    [["--lang", "en"], { LC_ALL: "ko_KR.UTF-8" }, false],
    [["--lang", "ko"], { LC_ALL: "C" }, true],
  ];
  for (const [args, env, isKorean] of cases)
    assert.equal(HANGUL.test(succeed(BAEM, ["explain", GAME, ...args], { env })), isKorean);
  assert.match(baem(["--typo", "--lang", "ko"]).stderr, /^baem: 오류: /);
});

test("help and the study guide are Korean, and fit 80 columns", () => {
  const commands = ["solve", "explain", "trace", "replay", "check", "mistakes", "gen", "export"];
  for (const args of [["--help"], ["mistakes"], ...commands.map((name) => [name, "--help"])]) {
    const text = succeed(BAEM, args, { env: KOREAN });
    assert.doesNotMatch(text, /\b(the|and|of)\b/i);
    for (const line of text.split("\n")) assert.ok(width(line) <= 80, line);
  }
});

test("answers, JSON and ids do not change with the language", () => {
  for (const args of [[GAME], ["trace", "--json", GAME], ["gen", "--seed", "3"]])
    assert.equal(succeed(BAEM, args, { env: KOREAN }), succeed(BAEM, args));
  const [english, korean] = [{}, KOREAN].map((env) => checkAll(["examples/attempt.c"], { env })[0]);
  assert.deepEqual(Object.keys(korean), Object.keys(english));
  assert.deepEqual([korean.verdict, korean.mistakes], ["WA", ["tail-first"]]);
});

test("a caret and a table line up under Hangul, in any locale", () => {
  const env = { LC_ALL: "C" };
  const input = "4\n1\n1\u200b2 사과\n";
  const [, line, caret] = baem(["--lang", "ko"], { input, env }).stderr.split("\n");
  assert.equal(caret.indexOf("^"), width(line.replace("\u200b", "").split("사")[0]));

  const cwd = scratch({ "김민수.c": solution("right/ring.c"), "b.c": "?" });
  const table = baem(["check", "--lang", "ko", "--random", "0", "."], { cwd, env }).stdout;
  assert.equal(new Set(table.split("\n").slice(0, 3).map(width)).size, 1);
  assert.match(table, /맞았습니다/);
});

test("no particle depends on a number or a name that is filled in", () => {
  const catalogue = succeed("msgcat", ["--no-wrap", path.join(ROOT, "po/ko.po")]);
  const filled =
    /(%(\d\$)?[\d.]*(lld|zu|d|g|c)|\{\w+\})['"]?(은|는|이|가|을|를|와|과|으?로)(?!\p{L})/u;
  assert.equal(catalogue.match(filled)?.[0], undefined);
});

test("the replay and the page are Korean where no Korean locale exists", async (t) => {
  const shell = terminal(t);
  shell.type(`LC_ALL=ko_XX.UTF-8 "$BAEM" replay ${GAME}`);
  await shell.shows(/0초 \/ 8초[^]*q 종료/);
  shell.keys("e");
  await shell.shows(/게임은 8초에 끝납니다/);

  const page = path.join(scratch(), "page.html");
  succeed(BAEM, ["replay", "--html", page, GAME], { env: KOREAN });
  assert.match(fs.readFileSync(page, "utf8"), /<html lang="ko">[^]*끝나는 이유/);
});
