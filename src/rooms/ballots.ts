import type { Poll } from './lecture.ts';

const MOST_POLLS = 200;

/** A follower's choice in each poll, by the poll's id, the oldest first. */
type Ballot = Map<string, number>;

/** A lecture's votes. Each follower has one ballot, which the seats of all their tabs share. */
export class Ballots {
  private readonly bySeat = new Map<number, Ballot>();

  /** Gives a newcomer the ballot of their other tab, or else a blank one. */
  hand(seat: number, sibling: number | undefined): void {
    this.bySeat.set(seat, sibling === undefined ? new Map<string, number>() : this.at(sibling));
  }

  of(seat: number): [poll: string, choice: number][] {
    return [...this.at(seat)];
  }

  /** Returns the seats whose vote it is. */
  cast(seat: number, poll: string, choice: number): number[] {
    const ballot = this.at(seat).set(poll, choice);
    const [oldest = poll] = ballot.keys();
    if (ballot.size > MOST_POLLS) ballot.delete(oldest);
    return [...this.bySeat].flatMap(([one, held]) => (held === ballot ? [one] : []));
  }

  count({ id, choices }: Poll): number[] {
    const cast = [...new Set(this.bySeat.values())].map((ballot) => ballot.get(id));
    return choices.map((_, index) => cast.filter((choice) => choice === index).length);
  }

  private at(seat: number): Ballot {
    const ballot = this.bySeat.get(seat) ?? new Map<string, number>();
    this.bySeat.set(seat, ballot);
    return ballot;
  }
}
