export const MAKE = {
  "Making the puzzle": "正在生成谜题",
  "Solving the puzzle": "正在求解",
  "Reading the mask": "正在读取蒙版",
  "Making the book": "正在制作题册",
};
