import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  HAS_DARK_MODE,
  PHONE,
  WITH_FINGERS,
  button,
  codeOf,
  downloaded,
  drop,
  press,
  pressArrows,
  reload,
  sharedCode,
  shows,
  slipmaze,
  slipmazeBytes,
  visit,
} from "./harness.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** Either digit may be the wall. */
const DOUBTFUL = "1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n";
const NO_GOAL = "#####\n#S..#\n###.#\n#...#\n#####\n";
const ROOMS = "S...#..\n.##.#..\n..#....\n#.#.##.\n....#.G\n";

const solved = (file, ...flags) => JSON.parse(slipmaze(["solve", "-", "--json", ...flags], file));

/** A maze as pixels alone: without the chunk that holds its code. */
function pictureOf(...flags) {
  const png = slipmazeBytes([
    "generate",
    "maze",
    "--seed",
    "2",
    "--format",
    "png",
    "--cell-size",
    "24",
    ...flags,
  ]);
  const parts = [png.subarray(0, 8)];
  for (let at = 8; at < png.length;) {
    const chunk = png.subarray(at, at + 12 + png.readUInt32BE(at));
    if (!chunk.toString("latin1", 4, 8).endsWith("Xt")) parts.push(chunk);
    at += chunk.length;
  }
  return Buffer.concat(parts);
}

const UNMARKED = ["--ends", "random", "--colour", "start=white", "--colour", "goal=white"];

/** The picture as a phone saves it when held upright: a JPEG that says to turn it by a quarter. */
async function asTurnedJpeg(page, png) {
  const address = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const canvas = Object.assign(document.createElement("canvas"), {
        width: image.width,
        height: image.height,
      });
      canvas.getContext("2d").drawImage(image, 0, 0);
      return canvas.toDataURL("image/jpeg");
    },
    [...png],
  );
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const exif = "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(" ", ""), "hex"), jpeg.subarray(2)]);
}

async function openSolve(t, device) {
  const page = await visit(t, device);
  await page.click("#show-solve");
  return page;
}

async function solveText(page, text) {
  await page.fill("#solve-text", text);
  await page.click("#solve-text-form button");
}

const showsMoves = (page, moves) =>
  shows(page, "#solve-status", new RegExp(`route takes ${moves} moves?\\.$`));

/** The place on the screen of a point of the picture, given as shares of its width and height. */
const placeOf = (page, across, down) =>
  page.locator("#solve-picture").evaluate(
    (root, share) => {
      const { x, y, width, height } = root.viewBox.baseVal;
      const place = new DOMPoint(x + share[0] * width, y + share[1] * height).matrixTransform(
        root.getScreenCTM(),
      );
      return [place.x, place.y];
    },
    [across, down],
  );

/** The corners of the route over a picture, in whole pixels. */
const lineOver = (page) =>
  page
    .locator("#solve-picture polyline.route")
    .evaluate((line) => Array.from(line.points, ({ x, y }) => [x, y]));

function assertNear(line, pixels) {
  assert.equal(line.length, pixels.length);
  const gaps = line.map(([x, y], at) => Math.hypot(x - pixels[at][0], y - pixels[at][1]));
  assert.ok(Math.max(...gaps) < 2, `the lines are up to ${Math.max(...gaps)} pixels apart`);
}

function solvedPng(file, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), "slipmaze-"));
  try {
    slipmaze(["solve", "-", "-o", join(folder, "solved.png"), ...flags], file);
    return readFileSync(join(folder, "solved.png"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function assertOnScreen(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${selector} is at ${y} to ${y + height}`);
}

test("the large module is fetched only for something to read, and both examples solve", async (t) => {
  const page = await openSolve(t);
  await page.locator("#solve-photo-sample canvas").waitFor();
  const hasFull = () => page.requested.some((address) => address.includes("full"));
  assert.ok(!hasFull());
  await press(page, "A Java array");
  await showsMoves(page, 14);
  assert.ok(hasFull());
  assert.equal(await page.innerText("#solve-route"), solved(await page.inputValue("#solve-text")).directions);
  await press(page, "Another");
  await press(page, "A maze on paper");
  await shows(page, "#solve-status", "The shortest route takes 26 moves.");
  await shows(page, "#solve-note", /10×10 straightened picture/);
});

test("a photo that says to turn it is shown upright, under the command's route", async (t) => {
  const page = await openSolve(t, SMALL_PHONE);
  const photo = await asTurnedJpeg(page, pictureOf("--size", "12x7"));
  const { moves, directions, pixels } = solved(photo);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Take a photo").tap()]);
  assert.equal(await chooser.element().getAttribute("capture"), "environment");
  await chooser.setFiles({ name: "IMG_1.jpg", mimeType: "image/jpeg", buffer: photo });
  await showsMoves(page, moves);
  await shows(page, "#solve-subtitle", "Square maze · 7 × 12");
  await shows(page, "#solve-route", directions);
  assertNear(await lineOver(page), pixels);
  const [red, green] = await page.locator("#solve-picture image").evaluate(async (shown, [x, y]) => {
    const image = Object.assign(new Image(), { src: shown.href.baseVal });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return [...context.getImageData(x, y, 1, 1).data];
  }, pixels[0]);
  assert.ok(green > 2 * red, "the route begins on the picture's own green disc");
  const { name, bytes } = await downloaded(page, "Download the picture");
  assert.equal(name, "img-1-solution.png");
  assert.ok(bytes.equals(solvedPng(photo)));
});

test("a traced picture proves nothing, and offers nothing that needs a puzzle", async (t) => {
  const page = await openSolve(t);
  const picture = pictureOf("--shape", "circle", "--size", "6");
  await drop(page, "round.png", picture);
  await shows(page, "#solve-status", /traced\. Nothing is proved/);
  const [line, { pixels }] = [await lineOver(page), solved(picture)];
  assertNear([line[0], line.at(-1)], [pixels[0], pixels.at(-1)]);
  assert.ok(await button(page, "Play it").isHidden());
  assert.ok(await button(page, "Compare").isDisabled());
  const { bytes } = await downloaded(page, "Download the picture");
  assert.deepEqual(bytes.subarray(16, 24), picture.subarray(16, 24));
});

test("ends that were not found are tapped, and a scroll or a pinch sets none", WITH_FINGERS, async (t) => {
  const page = await openSolve(t, SMALL_PHONE);
  const picture = pictureOf("--shape", "hex", "--size", "8", ...UNMARKED);
  await drop(page, "hex.png", picture);
  await shows(page, "#solve-status", "Tap or click where the route starts.");
  await shows(page, "#solve-doubts", /^The ends of this maze were not found[^;]*$/);

  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [x, y] = await placeOf(page, 0.5, 0.5);
  const gestures = [
    (far) => [{ x, y: y - far }],
    (far) => [-1, 1].map((side, id) => ({ id, x: x + side * (70 - far), y })),
  ];
  for (const fingersAt of gestures) {
    await touch("touchStart", ...fingersAt(0));
    for (const far of [20, 40, 50, 50, 50]) await touch("touchMove", ...fingersAt(far));
    await touch("touchEnd");
  }
  await screen.send("Emulation.resetPageScaleFactor");
  await page.locator("#solve-picture").tap({ trial: true });
  assert.equal(await page.locator("#solve-picture .end").count(), 0);

  const tap = async (across, down) => {
    const [left, top] = await placeOf(page, across, down);
    const box = await page.locator("#solve-picture").boundingBox();
    await page.locator("#solve-picture").tap({ position: { x: left - box.x, y: top - box.y } });
  };
  await tap(0.25, 0.25);
  await shows(page, "#solve-status", "Tap or click where the route ends.");
  await tap(0.75, 0.75);
  await shows(page, "#solve-status", /^A route was traced/);
  const ends = [...(await page.innerText("#solve-note")).matchAll(/pixel (\d+),(\d+) \(given\)/g)];
  const [width, height] = [picture.readUInt32BE(16), picture.readUInt32BE(20)];
  const quarters = ends.map(([, left, top]) => [(4 * left) / width, (4 * top) / height].map(Math.round));
  assert.deepEqual(quarters, [
    [1, 1],
    [3, 3],
  ]);
});

test("a wrong end of a picture is moved with the mouse, and Undo brings it back", async (t) => {
  const page = await openSolve(t);
  const picture = pictureOf("--size", "9");
  await drop(page, "maze.png", picture);
  await showsMoves(page, solved(picture).moves);
  const middle = await placeOf(page, 0.5, 0.5);
  await page.mouse.click(...middle);
  assert.ok(await page.locator("#solve:not(.stale) #solve-chosen").isHidden());
  await press(page, "Set goal");
  await page.mouse.click(...(await placeOf(page, 0.5, 0.5)));
  await shows(page, "#solve-route", solved(picture, "--goal", "4,4").directions);
  await shows(page, "#solve-choices", "You chose: the goal that you set.");
  await press(page, "Undo");
  await shows(page, "#solve-route", solved(picture).directions);
});

test("a text with no goal is drawn all the same, and takes one from the keyboard", async (t) => {
  const page = await openSolve(t);
  await solveText(page, NO_GOAL);
  await shows(page, "#solve-status", "Tap or click where the route ends.");
  assert.equal(await page.locator("#solve-picture [data-layer=goals]").count(), 0);
  await pressArrows(page, "LL");
  await shows(page, "#solve-place", "row 3, column 1");
  await page.keyboard.press("Enter");
  await shows(page, "#solve-route", solved(NO_GOAL, "--goal", "3,1").directions);
  await press(page, "Set start");
  await page.keyboard.press("Escape");
  await showsMoves(page, 6);

  await solveText(page, "rules: ice\n\n#.G\n...\n");
  await shows(page, "#solve-status", "Tap or click where the route starts.");
  await pressArrows(page, "D");
  await page.keyboard.press("Enter");
  await shows(page, "#solve-choices", "You chose: start at (1,1).");
});

test("a doubt is a button with a way back, and the choice stays with its file", async (t) => {
  const page = await openSolve(t, SMALL_PHONE);
  await solveText(page, DOUBTFUL);
  await showsMoves(page, 6);
  await shows(page, "#solve-doubts p", "It is a guess that 0 is the wall.");
  const other = button(page, "“1” is the wall, from (0,1) to (2,3) 4 moves");
  await other.tap();
  await shows(
    page,
    "#solve-route",
    solved(DOUBTFUL, "--wall", "1", "--start", "0,1", "--goal", "2,3").directions,
  );
  assert.equal(await page.inputValue("#solve-options [name=wall]"), "1");
  await button(page, "Undo").tap();
  await showsMoves(page, 6);
  assert.equal(await page.inputValue("#solve-options [name=wall]"), "");
  await other.tap();
  await showsMoves(page, 4);
  await drop(page, "rooms.txt", ROOMS);
  await showsMoves(page, solved(ROOMS).moves);
  assert.equal(await page.inputValue("#solve-options [name=start]"), "");
});

test("a refusal offers each reading that would lift it", async (t) => {
  const page = await openSolve(t);
  const rocks = "S...0\n.0...\n...F.\n0....\n";
  await solveText(page, rocks);
  await shows(page, "#solve-status", /usually an ice puzzle, but does not say so\.$/);
  await shows(page, "#solve-excerpt mark", "S...0");
  await press(page, "Walk step by step");
  await shows(page, "#solve-route", solved(rocks, "--rules", "walk").directions);
  await press(page, "Undo");
  await press(page, "Slide as on ice");
  await shows(page, "#solve-route", solved(rocks, "--rules", "ice").directions);
});

test("each puzzle of a file can be chosen, played and edited, and titles stay text", async (t) => {
  const page = await openSolve(t);
  const second = `title: <b>Rooms</b>\n\n${ROOMS}`;
  await drop(page, "<i>pack</i>.maze", `title: First\n\nS.G\n---\n${second}`);
  await showsMoves(page, 2);
  await shows(page, "#solve-title", "<i>pack</i>.maze");
  await page.selectOption("#solve-pack", "2. <b>Rooms</b>");
  await showsMoves(page, solved(ROOMS).moves);
  for (const [name, view] of [
    ["Play it", "play"],
    ["Edit it", "edit"],
  ]) {
    await press(page, name);
    await page.locator(`#${view}`).waitFor();
    assert.equal(await sharedCode(page), codeOf(second));
    await page.click("#show-solve");
  }
});

test("the comparison has the command's figures, and says what it leaves out", async (t) => {
  const page = await openSolve(t);
  for (const text of [ROOMS, "rules: curling\n\nS..#.\n.#...\n..G.#\n"]) {
    await solveText(page, text);
    await showsMoves(page, solved(text).moves);
    assert.ok(await page.locator("#solve-comparison").isHidden());
    await press(page, "Compare");
    await page.locator("#solve-comparison:focus").waitFor();
    const runs = solved(text, "--compare").methods.filter(({ status }) => status !== "refused");
    const cells = await page.locator("#solve-figures td").allInnerTexts();
    assert.deepEqual(
      cells.map((cell) => (cell === "–" ? null : parseInt(cell.replaceAll(",", "")))),
      runs.flatMap((run) => [run.moves ?? null, run.visited, run.largest_frontier]),
    );
    const drawn = await page
      .locator("#solve-panels img")
      .evaluateAll((all) => all.filter((image) => image.naturalWidth > 0).length);
    assert.equal(drawn, runs.length);
  }
  await shows(
    page,
    "#solve-left-out",
    /^Wall follower is left out: it needs to turn.*\nDead-end filling is left out/,
  );
});

test("what cannot be read changes nothing, and says in view what to do", async (t) => {
  const page = await openSolve(t, SMALL_PHONE);
  await solveText(page, ROOMS);
  await showsMoves(page, 10);
  const files = {
    "sheet.pdf": "%PDF-1.4\n",
    "other.svg": '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0h9"/></svg>',
    "IMG_2.heic": "\0\0\0\x18ftypheic\0\0\0\0mif1heic",
  };
  for (const [name, bytes] of Object.entries(files)) {
    await page.locator("footer").scrollIntoViewIfNeeded();
    await drop(page, name, bytes);
    await shows(
      page,
      "#solve-status",
      new RegExp(`^“${name}” was not opened\\. The page cannot.*screenshot`),
    );
    await assertOnScreen(page, "#solve-status");
  }
  await page.click("#solve-options summary");
  await page.fill("#solve-options [name=start]", "0,4");
  await press(page, "Read it again");
  await shows(page, "#solve-status", /^The start at 0,4 /);
  await assertOnScreen(page, "#solve-status");
  assert.equal(await sharedCode(page), codeOf(ROOMS));

  const atOnce = await page.locator("#solve-options").evaluate((form) => {
    form.elements.start.value = "0,3";
    form.requestSubmit();
    const { opacity } = getComputedStyle(document.querySelector("#solve-answer"));
    return [document.querySelector("#solve-status").textContent, opacity < 1];
  });
  assert.deepEqual(atOnce, ["Looking for the route…", true]);
  await showsMoves(page, 7);
});

test("reading can be cancelled", async (t) => {
  const page = await openSolve(t);
  await page.route("**/full*.wasm", () => {});
  await solveText(page, ROOMS);
  await press(page, "Cancel");
  await page.locator("#solve:not(.stale)").waitFor();
  assert.ok(await button(page, "A maze on paper").isVisible());
  assert.equal(await page.inputValue("#solve-text"), ROOMS);
});

test("pasted text is solved, and is still in its box after a reload", async (t) => {
  const page = await openSolve(t);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
  }, ROOMS);
  await showsMoves(page, 10);
  await reload(page);
  assert.equal(await page.inputValue("#solve-text"), ROOMS);
});

test("a change of language or colours rewrites the result, the choices and an error", async (t) => {
  const page = await openSolve(t);
  await solveText(page, DOUBTFUL);
  await showsMoves(page, 6);
  await press(page, "Compare");
  await page.locator("#solve-comparison").waitFor();
  const drawings = () => Promise.all(["#solve-picture", "#solve-panels"].map((part) => page.innerHTML(part)));
  const light = await drawings();
  if (HAS_DARK_MODE) {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.waitForFunction((old) => document.querySelector("#solve-picture").innerHTML !== old, light[0]);
    assert.notEqual((await drawings())[1], light[1]);
  }

  await page.click("#language");
  await shows(page, "#solve-status", "按当前的读法，最短路线为 6 步。");
  await shows(page, "#solve-doubts button span", "“1”是墙，从 (0,1) 到 (2,3)");
  assert.doesNotMatch(await page.innerText("#solve-comparison"), /[a-z]{2}/);
  await drop(page, "a.pdf", "%PDF-1.4\n");
  await shows(page, "#solve-status", /^未能打开“a\.pdf”。本页无法读取 PDF/);
  await page.click("#language");
  await shows(page, "#solve-status", /^“a\.pdf” was not opened/);
});
