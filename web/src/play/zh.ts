export const PLAY = {
  "Making a puzzle": "正在出题",
  "Finding the best count": "正在计算最少步数",
  "Looking for a hint": "正在寻找提示",
};
