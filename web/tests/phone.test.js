import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  PHONE_ON_ITS_SIDE,
  WITH_FINGERS,
  assertInSight,
  button,
  cellWidth,
  codeOf,
  drop,
  edit,
  field,
  fingersOn,
  json,
  press,
  sharedCode,
  shows,
  slipmaze,
  squaresOf,
  visit,
} from "./harness.js";

const maze = (size) => slipmaze(["generate", "maze", "--size", size, "--seed", "1", "--format", "code"]);

const bareBoard = (side) => `rules: ice\nstart: 0,0\ngoal: 0,1\n\n${`${".".repeat(side)}\n`.repeat(side)}`;

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("swipes win, and a tap straight after a brisk one counts", WITH_FINGERS, async (t) => {
  const page = await visit(t, PHONE);
  const { directions, moves } = json("solve", await sharedCode(page));
  const [[x, y], fingers] = [await middleOf(page.locator("#play-stage")), await fingersOn(page)];
  const undo = await middleOf(button(page, "Undo"));
  await page.evaluate(() =>
    addEventListener("touchmove", (event) => (window.canFling ||= !event.defaultPrevented)),
  );
  for (const letter of directions) {
    const [dx, dy] = { U: [0.2, -1], D: [-0.2, 1], L: [-1, 0.2], R: [1, -0.2] }[letter];
    await fingers(...[0, 30, 60, 100].map((far) => [[x + dx * far, y + dy * far]]));
  }
  await shows(page, "#play-status", /the best possible/);
  assert.equal(await page.evaluate(() => window.canFling), false);
  await page.touchscreen.tap(...(await middleOf(button(page, "Undo"))));
  await shows(page, "#play-moves", String(moves - 1));
  assert.deepEqual(await middleOf(button(page, "Undo")), undo);
});

test("a large maze is zoomed in, and the disc goes as far as it is dragged", WITH_FINGERS, async (t) => {
  const rows = `${".".repeat(60)}\n`.repeat(60);
  const page = await visit(t, { code: codeOf(`start: 30,30\ngoal: 0,0\n\n${rows}`), ...PHONE });
  const cell = await cellWidth(page, "#play-stage");
  assert.ok(cell > 30);
  const [[x, y], fingers] = [await middleOf(page.locator("#play-stage .piece")), await fingersOn(page)];
  await fingers(...Array.from({ length: 19 }, (_, step) => [[x + (step / 6) * cell, y]]));
  await shows(page, "#play-place", /^Row 30, column 33/);
  await shows(page, "#play-moves", "3");
  await button(page, "Zoom").tap();
  assert.ok((await cellWidth(page, "#play-stage")) < 6);
});

test(
  "a pinch zooms the level and paints nothing, and a tap then paints the tile under it",
  WITH_FINGERS,
  async (t) => {
    const page = await edit(t, bareBoard(21), PHONE);
    const [fitted, fingers] = [await cellWidth(page, "#edit-stage"), await fingersOn(page)];
    const [x, y] = await middleOf(page.locator("#edit-stage"));
    // The first finger has begun to paint before the second lands.
    const spread = [20, 30, 45, 60].map((far) => [
      [x - far, y],
      [x + far, y],
    ]);
    await fingers([[x - 20, y - 30]], [[x - 20, y]], ...spread);
    assert.ok((await cellWidth(page, "#edit-stage")) > 2 * fitted);
    assert.equal(await sharedCode(page), codeOf(bareBoard(21)));

    await fingers([(await squaresOf(page, "#edit-stage", [21, 21]))([11, 9])]);
    assert.equal(json("convert", await sharedCode(page)).rows[11].indexOf("X"), 9);
    await button(page, "Zoom").tap();
    assert.equal(await cellWidth(page, "#edit-stage"), fitted);
    await button(page, "Zoom").tap();
    assert.ok((await cellWidth(page, "#edit-stage")) > 30);
  },
);

test("a swipe that begins on a stone throws that stone", WITH_FINGERS, async (t) => {
  const page = await visit(t, { code: codeOf("version: 2\nrules: ice\n\nS...\n@...\n...G"), ...PHONE });
  const at = await squaresOf(page, "#play-stage", [4, 3]);
  await (
    await fingersOn(page)
  )([at([1, 0])], [at([1, 1])], [at([1, 2])]);
  await shows(page, "#play-place", /^Row 1, column 3/);
});

for (const [name, device] of Object.entries({ upright: PHONE, "on its side": PHONE_ON_ITS_SIDE })) {
  test(`${name}, a search's buttons are on the screen with the board`, async (t) => {
    const page = await visit(t, { code: maze("9x14"), ...device });
    await assertInSight(page.locator("#play-stage"), page.locator("#play-status"), button(page, "Hint"));
    await button(page, "Watch").tap();
    const parts = [page.locator("#play-stage"), page.locator("#play-status")];
    await assertInSight(...parts, ...["Pause", "Step", "Stop"].map((each) => button(page, each)));
  });

  test(`${name}, a finished Fill in and its errors are in sight, and no notice covers a button`, async (t) => {
    const page = await visit(t, device);
    await drop(page, "pack.maze", `${bareBoard(8)}---\n${bareBoard(9)}`);
    await shows(page, "#notice-text", /^Imported/);
    const table = ["#edit-strip", "#edit-brushes", "#edit-stage", "#edit-status"].map((id) =>
      page.locator(id),
    );
    await assertInSight(...table, button(page, "Undo"), page.locator("#notice"));

    await page.locator("#fill-form .primary").evaluate((fill) => fill.scrollIntoView(false));
    await button(page, "Fill in").tap();
    await shows(page, "#notice-text", /open all bare tiles/);
    await assertInSight(page.locator("#notice"), button(page, "Open all bare tiles"));
    await press(page, "Open all bare tiles");
    await field(page, "Move the start and the goal too").check();
    await field(page, "Fewest moves").fill("5");
    await button(page, "Fill in").tap();
    await shows(page, "#edit-status", /^Solvable in ([5-9]|\d\d) moves/);
    await assertInSight(...table);
  });
}
