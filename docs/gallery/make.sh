#!/bin/sh
# Remakes the pictures in this folder. It needs `slipmaze` on the path, Poppler's `pdftoppm` for the book, and
# ImageMagick's `convert` for the outlines, the course and the photo.
set -eu
cd "$(dirname "$0")"

slipmaze generate maze --size 12 --seed 5 --solve -o square.svg
slipmaze generate maze --shape hex --size 12x14 --seed 3 --solve --theme dark -o hex.svg
slipmaze generate maze --shape triangle --size 17x10 --seed 2 --theme print -o triangle.svg
slipmaze generate maze --shape circle --size 8 --ends centre --seed 4 --heat-map --solve -o circle.svg
slipmaze generate maze --mask heart.txt --size 21x19 --seed 1 --colour wall=a61e4d -o heart.svg
slipmaze generate maze --outline cat,rocket,dinosaur,owl --count 4 --size 16 --seed 3 --cell-size 14 -o 'shape-{n}.png'
slipmaze generate maze --text Olivia --seed 1 --cell-size 16 -o shape-name.png
convert -background white -gravity center \( shape-?.png +append \) shape-name.png -append -strip outlines.png
rm shape-*.png
slipmaze generate ice --size 9 --moves 12 --unique --seed 1 --solve -o ice.svg
slipmaze generate curling --size 7 --moves 8 --unique --seed 2 --solve -o curling.svg
slipmaze generate ice --teach --room --count 20 --with holes,portals,keys --no-traps --seed 1 --cell-size 20 -o 'level-{n}.png'
convert level-1.png level-10.png level-15.png level-19.png -background white +append course.png
rm level-*.png
slipmaze solve tiles.maze -o tiles.svg
slipmaze convert signs.maze -o signs.svg
slipmaze convert tiles.maze -o tiles.tmx
mv slipmaze-tiles-*.png tileset.png
rm tiles.tmx
slipmaze solve ways.maze -o ways.svg
slipmaze generate maze --size 12x8 --braid 0.3 --seed 3 | slipmaze solve - --compare --cell-size 28 -o compare.png

slipmaze generate maze --size 11 --seed 1 --cell-size 20 -o carving.gif
slipmaze generate maze --size 11 --seed 8 --cell-size 20 --method backtrack -o search.gif
slipmaze solve ../../examples/curling.maze --cell-size 40 -o throws.gif

slipmaze book --kind maze,ice,curling --count 12 --per-page 4 --seed 1 -o book.pdf
pdftoppm -png -singlefile -f 3 -r 50 book.pdf book
slipmaze book --age 4-8 --pages 100 --outline all --icons --paper 8.5x11 --title 'Amazing Mazes for Kids' --seed 1 \
  --cover cover.pdf -o book.pdf
pdftoppm -png -singlefile -r 55 cover.pdf cover
for page in 18 72; do pdftoppm -png -singlefile -f $page -r 220 book.pdf page-$page; done
convert page-18.png page-72.png -resize 25% -bordercolor gray -border 1 +append -strip pages.png
rm book.pdf cover.pdf page-*.png

cargo run --release -p slipmaze-bench --example photos -- 23..23 . --all
mv 0023-*.jpg photo.jpg
slipmaze solve photo.jpg -o solved.png
convert solved.png -resize 800x photo-solved.jpg
rm solved.png
