// The Chinese of the view Solve.

const SOURCES = {
  "Bring a maze, and see the way through": "拍下迷宫，看到出路",
  "Choose, drop or paste a photo or an array. Or try one of these:":
    "选择、拖入或粘贴照片或数组，也可以先试试示例：",
  "For a photo, lay the maze flat in even light. Nothing is uploaded.":
    "拍照时请把迷宫放平，光线要均匀。不会上传任何内容。",
  "A maze on paper": "纸上的迷宫",
  "A Java array": "Java 数组",
  "Take a photo": "拍照",
  "Choose a file": "选择文件",
  "Paste text": "粘贴文本",
  Another: "换一个",
  "A maze as text": "文本形式的迷宫",
  "An array from your program, a grid of numbers or letters, a line drawing or a puzzle code. Code around it does no harm.":
    "可以是程序里的数组、数字或字母组成的网格、线条图或谜题代码。前后带着其他代码也没关系。",
  "Solve the text": "求解这段文本",
  "Your text": "你的文本",
  "Puzzle of this file": "文件中的谜题",
  "Puzzle {n} of {all}": "第 {n} 题，共 {all} 题",
  "The first {puzzles}": "前 {puzzles}",
  "“{name}” was not opened.": "未能打开“{name}”。",
  "The page cannot read a PDF, or an SVG from another program.": "本页无法读取 PDF 或其他程序生成的 SVG。",
  "The page cannot read {kind} pictures.": "本页无法读取 {kind} 格式的图片。",
  "Open it, take a screenshot of the maze, and give that instead.": "请打开它，给迷宫截个图，再改用截图。",
  "this browser would not draw the picture": "浏览器无法绘制这张图片",
  "there is no puzzle to share; open a maze that has cells first":
    "还没有可分享的谜题；请先打开一个有格子的迷宫",
};

const ANSWERS = {
  "Looking for the route…": "正在寻找路线……",
  "The shortest route takes {moves}.": "最短路线为 {moves}。",
  "As it was read, the shortest route takes {moves}.": "按当前的读法，最短路线为 {moves}。",
  "A route was traced. Nothing is proved, so check that it crosses no wall.":
    "已描出一条路线。它未经证明，请自己检查是否穿墙。",
  "A picture with no square cells": "没有方格的图片",
  "The answer": "答案",
  "U, D, L and R are up, down, left and right.": "U、D、L、R 分别表示上、下、左、右。",
  "These are the cells of the route, counted from 0.": "以上是路线依次经过的格子，从 0 开始计数。",
  "A traced route has no count of moves, and need not be shortest.": "描出的路线没有步数，也不一定最短。",
  "The puzzle has too many cells for the page to draw, play or edit.":
    "谜题的格子太多，本页无法绘制、试玩或编辑。",
  "The result is proved for the walls as they were read.": "只要墙识别无误，这个结果就是经过证明的。",
  "Read as: {note}": "读取结果：{note}",
  "Download the picture": "下载图片",
};

const ENDS = {
  "Set start": "设起点",
  "Set goal": "设终点",
  "Set both ends": "设置起点和终点",
  "Tap or click where the route starts.": "请在图上点出起点。",
  "Tap or click where the route ends.": "请在图上点出终点。",
  "Set the ends again, or try a sharper picture.": "请重新设置起点和终点，或换一张更清晰的图片。",
  "The maze": "迷宫",
  "The maze. Move the cursor with the arrow keys, and set the end with Enter.":
    "迷宫。用方向键移动光标，按回车键确定位置。",
  "pixel {x}, {y}": "像素 {x}, {y}",
};

const READINGS = {
  "Doubts and other readings": "疑点和其他读法",
  "You chose: {choices}": "你的选择：{choices}",
  "Forget that": "清除选择",
  "Read it again": "重新读取",
  "no route": "无路可走",
  "dark is the wall": "深色是墙",
  "light is the wall": "浅色是墙",
  "nothing is a wall": "没有墙",
  "“{wall}” is the wall": "“{wall}”是墙",
  "from ({start}) to ({goal})": "从 ({start}) 到 ({goal})",
  "start at ({cell})": "起点在 ({cell})",
  "goal at ({cell})": "终点在 ({cell})",
  "the start that you set": "手动设置的起点",
  "the goal that you set": "手动设置的终点",
  "walk step by step": "一格一格地走",
  "slide as on ice": "按冰面规则滑行",
  "slide as in curling": "按冰壶规则滑行",
  "stop at the edge": "在边缘停下",
  "fall off the edge": "会从边缘掉落",
  "wrap round the edge": "从边缘绕到对面",
  "touching the goal wins": "碰到终点即获胜",
  "only stopping on the goal wins": "停在终点才获胜",
  "no limit on moves": "不限步数",
  "at most {moves}": "最多 {moves}",
  "read lines {lines}": "读取第 {lines} 行",
  "{n} cells in a row": "每行 {n} 格",
  "the format is {name}": "格式为 {name}",
  "the encoding is {name}": "编码为 {name}",
};

const SEARCHES = {
  Compare: "比较算法",
  "Comparing the searches": "正在比较各种搜索",
  "The searches compared": "搜索算法对比",
  "Breadth-first search": "广度优先搜索",
  "Depth-first search": "深度优先搜索",
  "A* search": "A* 搜索",
  "Wall follower": "沿墙走",
  "Dead-end filling": "死胡同填充",
  "The contest's search": "竞赛的穷举搜索",
  "Where this search went: {name}": "{name}到过的地方",
  "proved shortest": "已证明最短",
  "shortest, by luck": "碰巧最短",
  "may not be shortest": "不一定最短",
  "{moves} too long": "多走了 {moves}",
  "no way within the limit": "限定步数内无解",
  "proved that there is no way": "已证明无解",
  "gave up: it went round in a circle": "放弃：绕回了原处",
  "gave up: it reached the limit": "放弃：步数已用完",
  "gave up: it took too long": "放弃：耗时太长",
  "the route": "路线",
  "visited, from first to last": "已访问（由先到后）",
  "still in the queue": "仍在队列中",
  "filled as a dead end": "作为死胡同填掉",
  Method: "算法",
  Moves: "步数",
  Visited: "访问数",
  "Largest frontier": "栈或队列峰值",
  "{n} in the stack": "栈 {n}",
  "{n} in the queue": "队列 {n}",
  "{name} is left out: it needs {need}.": "未比较“{name}”：它要求{need}。",
  "to turn at every corner, and a sliding stone cannot": "在每个拐角都能转弯，而滑行的石子做不到",
  "moves that can be walked back, and a slide cannot be": "每一步都能原路退回，而滑行做不到",
  "a maze of floor, walls and fences, and this board has more":
    "迷宫里只有地面、墙和栅栏，而这里还有别的元素",
  "A tile is shaded once, however many states were visited there.":
    "一个格子无论访问过多少个状态，都只着色一次。",
  "Each search tries right, down, left and up in that order, and counts the start and the goal as visited. A program that counts in another way may still be right.":
    "每种搜索都按右、下、左、上的顺序尝试，起点和终点也计入访问数。你的程序若计数方式不同，结果也可能是对的。",
};

export const SOLVE = { ...SOURCES, ...ANSWERS, ...ENDS, ...READINGS, ...SEARCHES };
