// Reading pictures and photos.

export const PICTURES = {
  "picture of |cells, {p} is wall": "薄墙迷宫图片，{1}是墙",
  "picture of |tiles, {p} is wall": "方块迷宫图片，{1}是墙",
  "straightened picture| of |cells, {p} is wall": "薄墙迷宫图片（已校正），{1}是墙",
  "straightened picture| of |tiles, {p} is wall": "方块迷宫图片（已校正），{1}是墙",
  "picture with no square cells, {p} is wall, start at pixel {n} {p}, goal at pixel {n} {p}":
    "没有方格的图片，{1}是墙，起点在像素{2}{3}，终点在像素{4}{5}",
  "dark| is |the wall": "深色是墙",
  "light| is |the wall": "浅色是墙",
  "{n} board, rules {p}, from the puzzle code in the picture": "{1}棋盘，{2}规则，来自图片中的谜题代码",
  "{n} {p} maze|, from the puzzle code in the picture": "{1}{2}迷宫，来自图片中的谜题代码",

  "the route crosses a faint line at pixel {n}, which may be a wall":
    "路线在像素{1}处穿过一条很淡的线，那可能是墙",
  "this picture seems to hold several mazes, and only one was read":
    "这张图片中似乎有多个迷宫，只读取了其中一个",
  "crop it to the one that you want": "请把图片裁剪到你想要的那一个",
  "the tile at {n} is partly covered, and was taken for floor": "位于{1}的方块被遮住了一部分，已当作地面",
  "if it is an end, {p}": "如果它是起点或终点，请{1}",
  "the picture has marks that were not taken for its ends": "图片中有些标记没有被当作起点或终点",
  "each red mark was taken for a goal": "每个红色标记都被当作终点",
  "a mark covers several places, and its middle was taken": "有个标记盖住了好几格，已取它的中心",
  "that there is no route rests on its running from {n} to {n}": "“没有通路”这个结论的前提是路线从{1}到{2}",

  "no maze was found in this picture": "在这张图片中没有找到迷宫",
  "if it shows one, crop it to that maze, or take a sharper photo of it in even light":
    "如果图中确实有迷宫，请裁剪到只剩迷宫，或在均匀的光线下重拍一张更清晰的照片",
  "the ends of this maze were not found: it shows no two marks, and {p}":
    "没有找到这个迷宫的起点和终点：图中没有两个标记，而且{1}",
  "no doors": "外墙没有缺口",
  "only one door, at pixel {n}": "外墙只有一个缺口，在像素{1}",
  "doors at the pixels {w}": "外墙的缺口在像素{1}",
  "many doors": "外墙的缺口太多",
  "tap the ends in the view Solve": "在“求解”视图中点选起点和终点",
  "leave out {o} and {o}, and {p}": "请清空{1}和{2}，再{3}",
  "no route could be traced from pixel {n} to pixel {n}, though there may be one":
    "没能描出从像素{1}到像素{2}的路线，但路线也许存在",
  "if those are not the ends, {p}": "如果那不是起点和终点，请{1}",
  "else try a sharper picture": "否则请换一张更清晰的图片",
  "the only route found squeezes through a gap at pixel {n}, which is far narrower than the corridors":
    "找到的唯一路线要挤过像素{1}处的缝隙，而它比通道窄得多",
  "widen it if it is a passage": "如果那是通道，请把它加宽",
  "if the ends are wrong, {p}": "如果起点和终点不对，请{1}",
  "there are green marks at {n} and at {n}": "{1}和{2}处都有绿色标记",
  "keep one as the start": "只保留一个作为起点",
  "this picture may show a sliding puzzle, and does not say its rules":
    "这张图片可能是滑行谜题，但看不出它的规则",
  "either the dark or the light tiles of this picture may be the walls":
    "这张图片中，深色和浅色的方块都有可能是墙",
  "blank rows and columns all around the walls then count as a margin":
    "这样，墙四周的空白行和列会被当作页边",
  "the walls of a picture are dark or light, not characters":
    "图片中的墙只能是深色（dark）或浅色（light），不能是字符",
  "no square cells were found in this picture, so it has no rows and columns":
    "在这张图片中没有找到方格，所以它没有行和列",
  "no square cells were found in this picture, so a route can be traced through it, but it gives no puzzle":
    "在这张图片中没有找到方格，所以只能描出路线，不能转成谜题",
  "the view Solve draws the route over it": "“求解”视图可以把路线画在图片上",
  "sliding rules and limits apply to tiles, and none were found in this picture":
    "滑行规则和步数上限只适用于方块，而这张图片中没有找到方块",
  "leave them out to have a route traced": "不设置它们，就可以描出路线",
  "{p} lies outside this picture of {n} pixels": "{1}在这张{2}像素的图片之外",
  "the pixel {n} is outside the picture of {n}": "像素{1}在这张{2}的图片之外",
  "start| pixel": "起点",
  "goal| pixel": "终点",
  "give x from the left and then y from the top, counted from 0":
    "请先给出从左数的 x，再给出从上数的 y，从 0 数起",
  "give x and then y, from the top left corner": "请先给出 x，再给出 y，从左上角数起",
  "{o} and {o} both give the {p}": "{1}和{2}都指定了{3}",
  "{o} is| for pictures, and this is no picture": "{1}只用于图片，而这不是图片",
  "{o} and {o} are| for pictures, and this is no picture": "{1}和{2}只用于图片，而这不是图片",
  "give {p} instead": "请改为设置{1}",

  "this is not a picture": "这不是图片",
  "this file is not a picture": "这个文件不是图片",
  "this is not a picture of a kind that can be read": "无法读取这种图片",
  "use a PNG, a JPEG or an SVG": "请使用 PNG、JPEG 或 SVG",
  "save it as {l}": "请另存为{1}",
  "a TIFF file| cannot be read": "无法读取 TIFF 文件",
  "an AVIF file| cannot be read": "无法读取 AVIF 文件",
  "a HEIC file| cannot be read": "无法读取 HEIC 文件",
  "this page cannot read a PDF, or an SVG that slipmaze did not write":
    "本页无法读取 PDF，也无法读取不是由 slipmaze 生成的 SVG",
  "an SVG inside another document cannot be read": "无法读取嵌在其他文档中的 SVG",
  "save the part from {q} to {q} as a file of its own": "请把从{1}到{2}的部分另存为一个文件",
  "this picture is damaged or cut short": "这张图片已损坏或不完整",
  "save or copy it again": "请重新保存或复制",
  "this picture has no pixels": "这张图片没有像素",
  "save it again": "请重新保存",
  "a picture of {n} is past the limit of 2^28 pixels": "{1}的图片超过了 2^28 像素的上限",
  "this picture is too large to decode": "这张图片太大，无法解码",
  "scale it down": "请把它缩小",
  "this picture is past the limit of {n} MiB": "这张图片超过了{1} MiB 的上限",
  "this SVG is past the limit of {n} MiB": "这个 SVG 超过了{1} MiB 的上限",
  "use a smaller picture": "请改用较小的图片",
  "this animation is past the limit of 2^30 pixels in all its frames":
    "这段动画所有帧的像素总数超过了 2^30 的上限",
  "save its last frame as PNG": "请把最后一帧另存为 PNG",
};
