// What the page says in place of a clause that its visitors could not act on. The keys are patterns, as in
// `pattern.ts`. A new text may name options, and one that is empty drops the clause.

const TAP_ENDS = "tap the ends in the view Solve";

/** These speak of command lines, builds, folders or settings that the page never has, or quote a decoder. */
export const ALWAYS: Record<string, string> = {
  "solve it to get the route drawn over the picture": "the view Solve draws the route over it",
  "{q} and the manual have all the names": "choose one of the outlines that are shown",
  "or give a picture, such as cat.png": "or use a picture of your own",
  "this build cannot read a PDF, or an SVG that slipmaze did not write":
    "this page cannot read a PDF, or an SVG that slipmaze did not write",
  "save it as PNG, or use the slipmaze command or a build with the {q} feature": "save it as PNG",
  "this picture is damaged or cut short ({t})": "this picture is damaged or cut short",
  "only a build with the {q} feature guesses one": "",
  "give the map by its path, with its tileset in place": "embed the tileset in the map, in Tiled",
  "put the file where the map expects it, or export the map with Tiled's option Detach Templates":
    "export the map with Tiled's option Detach Templates",
  "this slipmaze reads up to version {n}, so upgrade it":
    "this page reads up to version {1}, so use a newer one",
  "it may be from a later slipmaze, so upgrade this one":
    "it may be from a later slipmaze, so use a newer page",
  "the engine ran out of memory, or met a fault of its own":
    "the engine ran out of memory, or met a fault of its own; try again, or use a smaller puzzle or picture",
  "use a smaller one, or give the program more memory": "use a smaller puzzle",
  "make or exclude fewer, or give the program more memory": "make fewer puzzles",
  "exclude less, |allow a larger {size}, or require less of each puzzle":
    "allow a larger {1}, or require less of each puzzle",
  "use a cell size of {n} or less": "use a smaller puzzle, or SVG",
  "use smaller cells, or SVG": "use a smaller puzzle, or SVG",
  "write ? wherever the generator may choose": "paint Open tiles wherever the generator may choose",
  "raise the limit, or leave it out": "raise {limit}, or ask for fewer moves",
  "to see the keys of a puzzle, convert one with {format}":
    "to see the keys of a puzzle, download one as JSON",
  "first convert it to tiles, with {format}": "leave out {rules}",
  "first convert it with {format}, or change only the rules with {edge}, {finish} and {limit}":
    "change them in the view Edit",
  "use another method, or convert it to tiles with {format} and give {limit}": "use another method",
  "give {startPixel} and {goalPixel} in place of {start} and {goal}": `leave out {3} and {4}, and ${TAP_ENDS}`,
  "give {startPixel} and {goalPixel}": TAP_ENDS,
  "give {startPixel} and {goalPixel}, counted from the top left corner": TAP_ENDS,
  "if those are not the ends, |give {startPixel} and {goalPixel}, counted from the top left corner": `if those are not the ends, ${TAP_ENDS}`,
  "if the ends are wrong, |give {startPixel} and {goalPixel}, counted from the top left corner": `if the ends are wrong, ${TAP_ENDS}`,
};

/** These are for a clause that names an option with no control, where merely cutting that out would leave no cure. */
export const IF_LACKING: Record<string, string> = {
  "raise {budget}, allow a larger {size}, or ask for less": "allow a larger {2}, or ask for less",
  "use a larger {size} or {budget}": "use a larger {1}, or ask for less",
  "use a smaller {size} or a larger {budget}": "use a smaller {1}, or ask for less",
  "allow other ends or {moves}, or use a larger {budget}": "choose other {ends}, or ask for less",
  "no route through {n} cells is that long: |use a larger {size}":
    "no route through {1} cells is that long: ask for fewer moves",
  "raise {budget}, or leave it out": "take that puzzle out",
  "use a larger {budget}": "use a smaller puzzle",
  "allow a larger {budget}": "use a smaller puzzle",
  "use a smaller {budget}, or a {limit}": "use a smaller puzzle",
  "use a smaller {size}": "use a smaller puzzle",
  "use a larger {size}, or fewer puzzles": "make fewer puzzles",
  "use a larger {size}, or a mask with a bolder shape": "use a mask with a bolder shape",
  "use a smaller {size}, larger paper or fewer puzzles a page": "use larger paper or fewer puzzles a page",
  "use a smaller {size}, larger paper or fewer puzzles a page, or draw it as a picture of its own":
    "use larger paper or fewer puzzles a page",
  "use {method}, {method} or {method}": "use another method",
  "use {method}, which also finds a shortest route": "use another method",
  "use another, such as {method} or {method}": "use another method",
  "give another font with {font}": "leave the character out",
  "analyze it with {suggest} for cures": "to avoid that, choose {unique}",
  "to have it printed there, choose its length with {pages}": "to have it printed there, change {count}",
  "to count rolls and not steps, give {rules} {finish}":
    "to count rolls and not steps, give {1}, though a ball that rolls over the goal then wins",
};
