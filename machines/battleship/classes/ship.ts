/** A ship as the game keeps it. No bot ever sees one. */
export class Ship {
  private unhit: number;

  constructor(length: number) {
    this.unhit = length;
  }

  /** Takes a first hit on one of its squares, and says whether that sank it. */
  takeHit(): boolean {
    this.unhit -= 1;
    return this.unhit === 0;
  }
}
