// How a message is worded for the controls on show, and put into Chinese.

import assert from "node:assert/strict";
import { test } from "node:test";
import { controls, phrase, wordError, wordNote } from "./wording.js";

const ENGLISH = controls(
  {
    size: ["Width", "Height"],
    goal: "Goal",
    start: "Start",
    wall: "Wall",
    rules: "Rules",
    count: "Puzzles",
    algorithm: "Algorithm",
  },
  { rules: { ice: "Ice" }, algorithm: { prim: "Prim", wilson: "Wilson" } },
);
const CHINESE = controls(
  { start: "起点", goal: "终点", wall: "墙", rules: "规则" },
  { rules: { ice: "冰面" } },
);

const advice = (help, onShow = ENGLISH) =>
  wordNote(phrase(`wrong; ${help}`), onShow, "en").replace(/^wrong;? ?/, "");
const chinese = (text) => wordNote(phrase(text), CHINESE, "zh");

test("an option and its value are named as the control shows them", () => {
  for (const [help, shown] of [
    ["mark one, or give {goal ROW,COL}", "mark one, or give “Goal”"],
    ["give {rules ice} to slide", "give “Rules: Ice” to slide"],
    ["if it is a boulder, give {wall O}", "if it is a boulder, give “Wall: O”"],
    ["give {wall  }", "give “Wall: a space”"],
    ["use {size 21x14}", "use “Width: 21” and “Height: 14”"],
    ["use {algorithm prim, eller, wilson}", "use “Algorithm: Prim, Wilson”"],
    ["give {wall 0} {start 0,1} {goal 2,2}", "give “Wall: 0”, “Start: 0,1” and “Goal: 2,2”"],
  ]) {
    assert.equal(advice(help), shown);
  }
});

test("advice that needs a missing control is left out or replaced", () => {
  for (const [help, shown] of [
    ["leave out {allowUnsolvable}", ""],
    ["give {rules curling}, or mark the ends", "mark the ends"],
    ["give {limit N}; or mark the ends", "mark the ends"],
    ["there is no route with {index 1} {wall 0}", "there is no route with “Wall: 0”"],
    ["use a smaller {size} or a larger {budget}", "use a smaller “Width” and “Height”, or ask for less"],
    ["use a larger {budget}", "use a smaller puzzle"],
    ["raise the limit, or leave it out", "ask for fewer moves"],
  ]) {
    assert.equal(advice(help), shown);
  }
});

test("the cure for a search that gave up depends on the controls on show", () => {
  const help = "raise {budget}, allow a larger {size}, or ask for less";
  assert.equal(advice(help), "allow a larger “Width” and “Height”, or ask for less");
  assert.equal(advice(help, controls({})), "ask for less");
});

test("a note keeps its fact", () => {
  const note = phrase("{keepOrder} is ignored; {suggest} lists cures; lower {count}");
  assert.equal(wordNote(note, ENGLISH, "en"), "keep order is ignored; lower “Puzzles”");
});

test("an error begins with its field and its place", () => {
  const error = {
    option: "start",
    statement: ["there is no goal"],
    help: ["mark one"],
    place: { line: 2, column: 5 },
  };
  assert.equal(wordError(error, ENGLISH, "en"), "“Start”: line 2, column 5: there is no goal; mark one");
  assert.equal(wordError(error, CHINESE, "zh"), "“起点”：第 2 行第 5 列：没有终点；标出一个");
});

test("the pieces of a clause are translated in turn", () => {
  assert.equal(
    chinese("it is a guess that 1 is the wall; there is a route of 12 moves with {wall 0} {rules ice}"),
    "这只是推测：1 是墙；若设置“墙：0”和“规则：冰面”，则有一条 12 步的路线",
  );
  assert.equal(
    chinese("9×7 Tiled map (rules ice; empty places: wall)"),
    "9×7 Tiled 地图（规则：冰面；空白处：墙）",
  );
  assert.equal(chinese("its score falls to 1.50, from 4.25 at 3"), "它的难度分从第 3 关的 4.25 降到了 1.50");
});

test("a clause with any unknown word stays wholly in English", () => {
  assert.equal(
    chinese("it is a guess that pigs fly; mark one; shake it; stir it"),
    "it is a guess that pigs fly；标出一个；shake it; stir it",
  );
});

test("what a user wrote is neither split nor translated", () => {
  for (const quoted of ["`mark one; a, or b`", "```", "`$& {1} (`", "`\uFDD0size\uFDD2`"]) {
    const note = [`${quoted} has no known meaning in this maze`];
    assert.equal(wordNote(note, CHINESE, "zh"), `不知道 ${quoted} 在这个迷宫中表示什么`);
    assert.equal(wordNote(note, ENGLISH, "en"), note[0]);
  }
  assert.equal(chinese("keep only one, or give {wall ; }"), "只保留一个，或设置“墙：; ”");
});

test("Chinese passes through unchanged", () => {
  const text = "本页最多接受 64 MB 的文件；请用 a, b; 或 `c`";
  assert.equal(wordNote([text], CHINESE, "zh"), text);
});

test("text that could be split in very many ways comes back as it is", () => {
  for (const text of ["a 1, or 1 and 1: ".repeat(28) + "?", "(`; , or ".repeat(50_000) + "?"]) {
    assert.equal(wordNote([text], CHINESE, "zh"), text);
  }
});
