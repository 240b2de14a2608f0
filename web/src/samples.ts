// The boards that the page starts from.

import { fromRows } from "slipmaze/internal";

/** The first lesson is ready-made, so that the first screen needs no generator. */
const FIRST_LESSON = `
#########
#S....#.#
#.......#
##......#
#.......G
#....#..#
#########`;

const FIRST_LEVEL = `
..._.......
.....#.....
..........#
...#....._.
....#......
S.#.......#
.....GO....
...........`;

const BARE = `
..........
.S........
..........
..........
..........
..........
........G.
..........`;

export const firstLesson = () => fromRows("ice", FIRST_LESSON);

export const firstLevel = () => fromRows("ice", FIRST_LEVEL);

export const bareBoard = (rules: string) => fromRows(rules, BARE);
