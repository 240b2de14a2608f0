import assert from "node:assert/strict";
import { test } from "node:test";
import { button, codeOf, press, pressArrows, reload, sharedCode, shows, site, visit } from "./harness.js";

const [MINE, THEIRS] = ["Mine", "Theirs"].map((title) => codeOf(`title: ${title}\n\nS.....G`));

async function begun(t) {
  const page = await visit(t, { code: MINE });
  await pressArrows(page, "RR");
  return page;
}

async function showsGame(page, title, moves) {
  await shows(page, "#play-title", title);
  await shows(page, "#play-moves", String(moves));
}

test("a new puzzle keeps the game in progress, and offers the way back", async (t) => {
  const page = await begun(t);
  await page.keyboard.press("n");
  await showsGame(page, "Square maze", 0);
  await press(page, "Back to your game");
  await showsGame(page, "Mine", 2);

  await page.keyboard.press("n");
  await showsGame(page, "Square maze", 0);
  await reload(page);
  await page.locator("#play-games button", { hasText: "Mine" }).click();
  await pressArrows(page, "RRRR");
  await shows(page, "#play-status", /^Solved in 6/);
  await page.keyboard.press("n");
  await showsGame(page, "Square maze", 0);
  assert.equal(await page.locator("#play-games button").count(), 0);
  assert.equal(await button(page, "Back to your game").count(), 0);
});

test("Back and Forward move between a link and the game before it", async (t) => {
  const page = await begun(t);
  await page.goto(`${site.url}#${THEIRS}`);
  await showsGame(page, "Theirs", 0);
  await pressArrows(page, "R");
  await page.goBack();
  await showsGame(page, "Mine", 2);
  await page.goForward();
  await showsGame(page, "Theirs", 1);
});

test("a link in another tab leaves both games whole", async (t) => {
  const page = await begun(t);
  const other = await page.context().newPage();
  await other.goto(`${site.url}#${THEIRS}`);
  await showsGame(other, "Theirs", 0);
  assert.ok(await button(other, "Back to your game").isVisible());
  await pressArrows(other, "R");
  await reload(page);
  await showsGame(page, "Mine", 2);
  await pressArrows(page, "R");
  await reload(other);
  await showsGame(other, "Theirs", 1);
  await page.close();
  await other.locator("#play-games button", { hasText: "Mine" }).click();
  await showsGame(other, "Mine", 3);
});

test("Back moves between the views, and a reload stays on one", async (t) => {
  const page = await begun(t);
  for (const view of ["Make", "Edit"]) await press(page, view);
  await reload(page);
  for (const view of ["edit", "make"]) {
    await page.locator(`#${view}`).waitFor();
    await page.goBack();
  }
  await page.locator("#play").waitFor();
  await showsGame(page, "Mine", 2);
});

test("a link opens with the marks of a sentence after it, and ends the complaint about a bad one", async (t) => {
  const page = await visit(t, { code: MINE.slice(0, -2) });
  await shows(page, "#notice-text", /^This link cannot be opened/);
  for (const [code, marks] of [
    [MINE, "."],
    [THEIRS, ")"],
    [MINE, ">,"],
    [THEIRS, "）。"],
  ]) {
    await page.goto(`${site.url}#${code}${marks}`);
    await shows(page, "#play-title", code === MINE ? "Mine" : "Theirs");
    assert.ok(await page.locator("#notice").isHidden());
    assert.equal(await sharedCode(page), code);
  }
});
