import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { runnerImport } from "vite";
import { WEB } from "../scripts/toolchain.js";
import { codeOf, drop, press, pressArrows, reload, shows, visit } from "./harness.js";

const CHINESE = { locale: "zh-CN" };

/** Names, formats and keys, which Chinese writes in Latin letters too. */
const KEPT =
  /slipmaze|English|Español|Français|Deutsch|Tiled|Shift|Enter|Noto Sans|Letter|Java|Moving AI|gbk|Kruskal|Prim|Wilson|Aldous-Broder|Eller|\.\w+|\b[A-Z]+\b/g;

/** The English words on show, and in the names that a screen reader speaks. */
async function englishOn(page) {
  const texts = await page.evaluate(() =>
    [...document.body.querySelectorAll("*:not([translate=no], [translate=no] *, svg *)")]
      .filter((element) => (element.closest("select") ?? element).checkVisibility())
      .flatMap((element) => [
        ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
        ...["aria-label", "placeholder", "title", "alt"].map((name) => element.getAttribute(name) ?? ""),
      ]),
  );
  return texts.filter((text) => /[a-z]{3}/i.test(text.replaceAll(KEPT, ""))).map((text) => text.trim());
}

test("the page follows the browser, and a choice of language outlasts a reload", async (t) => {
  const page = await visit(t, { code: codeOf("rules: ice\n\nS..#\n....\n#.G."), ...CHINESE });
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
  await pressArrows(page, "RD");
  await shows(page, "#play-status", /^[^a-z]+$/i);
  await press(page, "English");
  await shows(page, "#play-status", /^Solved/);
  await reload(page);
  await shows(page, "#play-status", /^Solved/);
  assert.equal(await page.locator("html").getAttribute("lang"), "en-GB");
});

test("a browser in a third language gets English", async (t) => {
  await shows(await visit(t, { locale: "ru-RU" }), "#show-play", "Play");
});

const WAYS_IN = {
  "from the start": (t) => visit(t, CHINESE),
  async "after the switch"(t) {
    const page = await visit(t);
    for (const view of ["Make", "Edit", "Solve"]) await press(page, view);
    await press(page, "中文");
    return page;
  },
};

for (const [how, begin] of Object.entries(WAYS_IN)) {
  test(`no English is left in any view, ${how}`, async (t) => {
    const page = await begin(t);
    await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    const check = async () => {
      await page.locator(".view:visible:not([aria-busy=true])").waitFor();
      assert.deepEqual(await englishOn(page), []);
    };
    for (const view of ["play", "make", "edit", "solve"]) {
      await page.locator(`#show-${view}`).click();
      await check();
    }
    await drop(page, "迷宫.txt", "0 1 0\n0 1 0\n0 0 0\n");
    await page.locator("#solve-answer").waitFor();
    await check();
    await page.locator("#show-edit").click();
    await page.locator("#edit-import").click();
    await check();
  });
}

test("no two parts of the page translate one text in two ways", async () => {
  const seen = new Map();
  const clashes = [];
  for (const part of ["ui", "play", "make", "edit", "solve"]) {
    const { module } = await runnerImport(join(WEB, "src", part, "zh.ts"));
    for (const [english, chinese] of Object.values(module).flatMap(Object.entries)) {
      if ((seen.get(english) ?? chinese) !== chinese) clashes.push([english, seen.get(english), chinese]);
      seen.set(english, chinese);
    }
  }
  assert.ok(seen.size > 500);
  assert.deepEqual(clashes, []);
});
