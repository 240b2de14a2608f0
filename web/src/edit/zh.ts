const PAINTING = {
  Brush: "画笔",
  "Key {n}": "按键 {n}",
  Block: "砖块",
  Hole: "洞",
  "+ Goal": "加终点",
  Open: "待定",
  Arrow: "箭头",
  Mirror: "镜子",
  Portal: "传送门",
  Gem: "宝石",
  Key: "钥匙",
  Door: "门",
  Gate: "闸门",
  Crate: "箱子",
  Stone: "石子",
  Fence: "栅栏",
  "Right arrow": "向右的箭头",
  "Down arrow": "向下的箭头",
  "Left arrow": "向左的箭头",
  "Up arrow": "向上的箭头",
  "Rising mirror": "右上斜的镜子",
  "Falling mirror": "右下斜的镜子",
  "The level. Move the cursor with the arrow keys, and paint with Space.":
    "关卡。用方向键移动光标，按空格绘制。",
  "Now choose where this portal leads.": "现在选择这个传送门通向哪里。",
  "Tap a wall to add or remove it, or drag to carve. By keyboard: arrows move, and Shift with an arrow changes that wall.":
    "点一下墙可以添加或拆除，拖动可以挖通。键盘：方向键移动，Shift 加方向键改变那一侧的墙。",
  "Paint a tile again to rub it out, or to turn an arrow or a mirror. Tap the side of a tile for a fence. By keyboard: arrows move, Space paints, Shift with an arrow paints on or sets a fence, and 1 to 9 choose a brush.":
    "再画一次即可擦除，箭头和镜子则会转向。点格子的边可以放栅栏。键盘：方向键移动，空格绘制，Shift 加方向键连续绘制或放栅栏，1 到 9 选择画笔。",
  "Q, E, Z and C are the arrows for slanting walls.": "斜向的墙用 Q、E、Z、C 作方向键。",
  "Two fingers zoom and move the level, as does the wheel once it is zoomed.":
    "双指可以缩放和移动关卡；放大后也可用滚轮移动。",
};

const LEVEL = {
  Level: "关卡",
  Title: "标题",
  "Move limit": "步数上限",
  "At the edge": "到达边缘时",
  "you stop": "停下",
  "you fall off": "掉出去",
  "you wrap round": "从对面回来",
  "To win": "获胜条件",
  "touch the goal": "碰到终点",
  "stop on it": "停在终点",
  "Turn the maze into tiles": "把迷宫转成方块",
};

const VERDICT = {
  Verdict: "检查结果",
  "Show on the level": "标在关卡上",
  "Checking the level…": "正在检查关卡……",
  "This is what is known so far. The search goes on.": "以上是目前已知的结果，搜索仍在继续。",
  "The level has too many states to establish the rest.": "关卡的状态太多，其余各项无法确定。",
  "The search stopped before it established the rest.": "搜索已停止，其余各项尚未确定。",
  "The level has not been checked.": "关卡尚未检查。",
  "Suggest edits": "修改建议",
  "Suggested edits": "建议的修改",
  "Trying every edit": "正在尝试每种修改",
  "Not every edit could be tried.": "未能尝试所有修改。",
  "No edit of one tile helps.": "只改一格无法改善。",
  "{aim}: {tile} at {place}": "{aim}：把{place}改为{tile}",
  Solvable: "变为可解",
  Longer: "加长",
  "Fewer traps": "减少死局",
  unique: "唯一",
  "traps not established": "死局尚未确定",
};

const SKETCHES = {
  "Fill in a sketch": "补全草图",
  "Leave tiles open with the brush “Open”. slipmaze chooses those, and keeps the rest.":
    "用“待定”画笔留出格子。slipmaze 只决定这些格子，其余保持不变。",
  "This makes ice and curling levels, and this level is on floor. For a maze, use Make.":
    "补全只适用于冰面和冰壶关卡，而这一关是地面。要做迷宫，请用“生成”。",
  "Move the start and the goal too": "起点和终点也可移动",
  "Open all bare tiles": "空格全部设为待定",
  "Fill in": "补全",
  "Filling in the sketch": "正在补全草图",
  "no tile is open yet; paint some with the brush “Open”, or open all bare tiles":
    "还没有待定的格子；请用“待定”画笔画一些，或把空格全部设为待定",
  "The sketch has no start and no goal yet. Paint them, or Fill in chooses them.":
    "草图还没有起点和终点。可以画上，或由“补全”来选。",
  "The sketch has no start yet. Paint one, or Fill in chooses it.":
    "草图还没有起点。可以画上，或由“补全”来选。",
  "The sketch has no goal yet. Paint one, or Fill in chooses it.":
    "草图还没有终点。可以画上，或由“补全”来选。",
  "Open tiles are left out as bare ground. Only a .maze file keeps them.":
    "待定的格子会变成空地。只有 .maze 文件能保留它们。",
};

const PACKS = {
  Pack: "关卡包",
  "Levels of the pack": "关卡包中的关卡",
  "Level {n}": "第 {n} 关",
  "Level {n}:": "第 {n} 关：",
  "Level {n} of {all}": "第 {n} 关，共 {all} 关",
  "Add a level": "添加关卡",
  "New ice": "新冰面",
  "New curling": "新冰壶",
  "New floor": "新地面",
  Earlier: "前移",
  Later: "后移",
  Copy: "复制",
  Remove: "删除",
  "Sort by difficulty": "按难度排序",
  "Start a new pack": "新建关卡包",
  "The new pack has taken the place of the old one.": "新关卡包已取代原来的关卡包。",
  "Bring it back": "恢复",
  "Save the pack": "保存关卡包",
  "Save for Tiled": "保存为 Tiled 地图",
  "a pack holds at most {n} levels; save this one, and start another":
    "一个关卡包最多 {n} 关；请先保存，再新建一个",
  "The difficulty of each level, by a model": "各关难度（模型估计）",
  Findings: "发现的问题",
  "Level {n} is still a sketch.": "第 {n} 关还是草图。",
  "Level {n} has no solution.": "第 {n} 关无解。",
  "Level {n} repeats level {first}, perhaps turned or mirrored.":
    "第 {n} 关与第 {first} 关重复（可能经过旋转或镜像）。",
  "Level {n} has too many states to be rated here.": "第 {n} 关的状态太多，无法在此评定难度。",
  "Clearly easier than an earlier level: {levels}.": "明显比前面某一关简单的关卡：{levels}。",
  "No repeats, and no drop in difficulty.": "没有重复，难度也没有下降。",
  "And {n} more.": "另有 {n} 项。",
};

const IMPORTING = {
  Import: "导入",
  "Import a puzzle": "导入谜题",
  "A grid of numbers or letters, a line drawing, a puzzle file, a pack, Tiled maps, a code, a link, or a picture or photo of a square maze. You can also drop or paste one straight onto the page.":
    "可导入数字或字母网格、线条图、谜题文件、关卡包、Tiled 地图、代码、链接，或方格迷宫的图片和照片。也可以直接拖放或粘贴到页面上。",
  "Paste the text": "粘贴文本",
  "Imported {puzzles}.": "已导入 {puzzles}。",
  "Imported {puzzles}, from level {n} on.": "已导入 {puzzles}，从第 {n} 关开始。",
  "The rest were left out, as a pack holds at most {n} levels.": "其余未导入，因为一个关卡包最多 {n} 关。",
  "Read as:": "读取为：",
  "Level {n} was read as:": "第 {n} 关读取为：",
  "Keep only these": "只保留这些",
  "Read it another way": "换一种方式读取",
  "“{name}” cannot be imported.": "无法导入“{name}”。",
  "The text cannot be imported.": "无法导入这段文本。",
};

export const EDIT = { ...PAINTING, ...LEVEL, ...VERDICT, ...SKETCHES, ...PACKS, ...IMPORTING };
