# The game gives you shoot(Point(x, y)), number_of_ships_sunk(), all_sunk(),
# total_shots_taken() and get_ship_sizes(). The board is 15 by 15.
import random

from chalkstep.battleship import CellState, Point


class MyBot:
    # Called before each game.
    def initialize(self, battleship):
        self.game = battleship
        self.map = [[CellState.EMPTY] * 15 for y in range(15)]

    def get_authors(self):
        return "Your name"

    # This shoots at random, and at the same square again. Do better!
    def fire_shot(self):
        x = random.randrange(15)
        y = random.randrange(15)
        hit = self.game.shoot(Point(x, y))
        self.map[y][x] = CellState.HIT if hit else CellState.MISS
