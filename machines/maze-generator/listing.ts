import { listingLines } from '../kit/listing.ts';
import type { Listing } from '../kit/listing.ts';

export const GENERATOR_LISTING: Listing = {
  Pseudocode: listingLines(`
    generate | generate(rows, cols):
             |   fromDimensions(rows, cols)
             |   fromData()
    display  |   display the mesh, tagged Generated
             |
             | fromDimensions(rows, cols):
    fill     |   set every square to 1
    start    |   dig(a random odd square, 0)
             |   for each loop wanted:
    pickWall |     pick a wall between two paths
    loop     |     set it to 0
    dug      |   return
             |
    dig      | dig(r, c, depth): set (r, c) to 0
    shuffle  |   for each direction, shuffled:
             |     look two squares that way
    outside  |     if off the grid: skip
    path     |     if a path already: skip
    open     |     set the wall between to 0
             |     dig(that square, depth+1)
    backUp   |   return  // stuck: back up
             |
    mesh     | fromData():
             |   for each open square: buildSquare
    meshed   |   return
             |
    square   | buildSquare(r, c):
    floor    |   add a floor quad
    ceiling  |   add a ceiling quad
    north    |   if north is blocked: add a wall
    south    |   if south is blocked: add a wall
    east     |   if east is blocked: add a wall
    west     |   if west is blocked: add a wall
    built    |   return
  `),
  'C#': listingLines(`
    generate | void Generate(int rows, int cols) {
             |   dataGenerator.FromDimensions(rows, cols);
             |   meshGenerator.FromData();
    display  |   Display("Generated");
             | }
             | void FromDimensions(int rows, int cols) {
    fill     |   data = Filled(rows, cols, 1);
    start    |   var (r, c) = PickStart(); Dig(r, c, 0);
             |   for (int i = 0; i < loops; i++) {
    pickWall |     (r, c) = PickWall();
    loop     |     data[r, c] = 0;
             |   }
    dug      | }
             | void Dig(int r, int c, int depth) {
    dig      |   data[r, c] = 0;
    shuffle  |   foreach (var (dr, dc) in Shuffle()) {
             |     int r2 = r + 2*dr, c2 = c + 2*dc;
    outside  |     if (!IsInside(r2, c2)) continue;
    path     |     if (data[r2, c2] == 0) continue;
    open     |     data[r + dr, c + dc] = 0;
             |     Dig(r2, c2, depth + 1);
             |   }
    backUp   | } // stuck: back up
    mesh     | void FromData() {
             |   for (int r = 1; r < rows - 1; r++)
             |     for (int c = 1; c < cols - 1; c++)
             |       if (data[r, c] == 0) BuildSquare(r, c);
    meshed   | }
    square   | void BuildSquare(int r, int c) {
    floor    |   AddFloor(r, c);
    ceiling  |   AddCeiling(r, c);
    north    |   if (data[r-1, c] == 1) AddWall(r, c, N);
    south    |   if (data[r+1, c] == 1) AddWall(r, c, S);
    east     |   if (data[r, c+1] == 1) AddWall(r, c, E);
    west     |   if (data[r, c-1] == 1) AddWall(r, c, W);
    built    | }
  `),
};
