export const EDIT = {
  "Filling in the sketch": "正在补全草图",
  "Checking the level": "正在检查关卡",
  "Trying every edit": "正在尝试每种修改",
};
