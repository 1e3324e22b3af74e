@maze-generator
Feature: Digging a maze depth first
  The digger starts on an odd square, moves two squares at a time, and backs up when it is stuck.

  Rule: The grid has odd sides, and starts solid

    Scenario: Every square starts as a wall
      Given a solid grid of 3 rows and 5 columns
      Then the dug grid is:
        | 1 | 1 | 1 | 1 | 1 |
        | 1 | 1 | 1 | 1 | 1 |
        | 1 | 1 | 1 | 1 | 1 |

    Scenario Outline: A grid of <rows> by <columns> is refused
      When I ask for a solid grid of <rows> rows and <columns> columns
      Then it is refused with "<message>"

      Examples:
        | rows | columns | message            |
        | 10   | 11      | --rows must be odd |
        | 11   | 4       | --cols must be odd |
        | 1    | 11      | from 3 to 1,001    |

  Rule: Each call digs two squares on, or backs up

    Background:
      Given a solid grid of 5 rows and 7 columns
      And the seed is 3

    Scenario: The first move opens the wall between two odd squares
      When I step until the caption says "at depth 1"
      Then the dug grid is:
        """
        #######
        #...###
        #######
        #######
        #######
        """
      And the digger's stack holds "(1,3) (1,1)"
      And these calls were made, in this order:
        | maze.generate(5, 7)       |
        | data.fromDimensions(5, 7) |
        | data.dig(1, 3, 0)         |
        | data.shuffle              |
        | data.openWall(1, 2)       |
        | data.dig(1, 1, 1)         |

    Scenario: A path and the edge of the grid are skipped
      When I step until the caption says "(1,1) is a path already"
      And I take 1 step
      Then the caption says "Two squares west of (3,1) is off the grid"
      And the depth is 2

    Scenario: A stuck call returns to its caller
      When the digger next backs up
      Then the caption says "Stuck at (1,5): back up to (3,5)"
      And the depth is 4
      And the digger's stack holds "(1,3) (1,1) (3,1) (3,3) (3,5)"

    Scenario: The digging ends when the stack is empty
      When I dig the maze
      Then the digger's stack holds ""
      And the dug grid is:
        """
        #######
        #...#.#
        #.###.#
        #.....#
        #######
        """

  Rule: The directions are tried in random order

    Scenario: Each call shuffles for itself
      Given the built-in maze-generator example
      When the digger next backs up
      Then the calls on the digger's stack have different orders of directions

    Scenario: Another seed digs another maze
      Given a solid grid of 5 rows and 7 columns
      And the seed is 4
      When I dig the maze
      Then the dug grid is:
        """
        #######
        #.#.#.#
        #.#.#.#
        #.....#
        #######
        """

  Rule: One way joins any two squares, unless loops are asked for

    Scenario Outline: A maze of <rows> by <columns> with <loops> extra walls open
      Given a solid grid of <rows> rows and <columns> columns
      And the seed is <seed>
      And the digger is to open <loops> extra walls
      When I dig the maze
      Then every odd square is dug
      And the outer wall is unbroken
      And the dug paths are connected
      And the dug paths have <loops> loops

      Examples:
        | rows | columns | seed | loops |
        | 3    | 3       | 1    | 0     |
        | 11   | 13      | 1    | 0     |
        | 21   | 9       | 2    | 0     |
        | 15   | 15      | 5    | 6     |
        | 7    | 7       | 1    | 4     |

    Scenario: The maze lab solves the dug maze
      Given a solid grid of 5 rows and 7 columns
      And the seed is 3
      When I dig the maze
      And I hand the dug maze to the maze lab
      And I solve the maze
      Then the maze is solved
      And the path is 6 moves long
