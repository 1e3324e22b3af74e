@maze @assignment
Feature: The maze assignment
  What any correct solveMaze does, in whichever order it tries the directions.
  They run the lab's own solver, unless they are given a student's code to judge.

  Scenario: It solves the lab's maze
    Given the built-in maze example
    When I solve the maze
    Then every move is legal
    And the maze is solved
    And endSquare is true

  Scenario: It can move in all four directions
    Given the maze:
      """
      #######
      #S....#
      #####.#
      #E###.#
      #.....#
      #######
      """
    When I solve the maze
    Then every move is legal
    And the path is 12 moves long

  Scenario: It stays on the grid where there is no outer wall
    Given the maze:
      """
      S.#
      #..
      ##E
      """
    When I solve the maze
    Then the path is "(0,0) (0,1) (1,1) (1,2) (2,2)"

  Scenario: It walks a loop once, and ends when there is no way through
    Given the maze:
      """
      #######
      #S..#E#
      #.#.###
      #...###
      #######
      """
    When I solve the maze
    Then every move is legal
    And the maze has no path
    And endSquare is false
    And 8 squares have been visited

  Scenario Outline: It stops searching once the end is found to the <way>
    Given the maze:
      """
      #######
      ###.###
      ###<north>###
      #..S..#
      ###<south>###
      ###.###
      #######
      """
    When I solve the maze
    Then the maze is solved
    And no square is entered after the end

    Examples:
      | way   | north | south |
      | north | E     | .     |
      | south | .     | E     |

  Scenario: It follows the top and right edges of a wide maze
    Given the maze:
      """
      S......
      ######.
      #####E.
      """
    When I solve the maze
    Then every move is legal
    And the path is 9 moves long

  Scenario: It follows the bottom and left edges of a wide maze
    Given the maze:
      """
      .E#####
      .######
      ......S
      """
    When I solve the maze
    Then every move is legal
    And the path is 9 moves long

  Scenario: It follows the left and bottom edges of a tall maze
    Given the maze:
      """
      S##
      .##
      .##
      .##
      .##
      .#E
      ...
      """
    When I solve the maze
    Then every move is legal
    And the path is 9 moves long

  Scenario: It follows the right and top edges of a tall maze
    Given the maze:
      """
      ...
      E#.
      ##.
      ##.
      ##.
      ##.
      ##S
      """
    When I solve the maze
    Then every move is legal
    And the path is 9 moves long

  Scenario: It tries every edge, and ends when there is no way through
    Given the maze:
      """
      S......
      .#####.
      .##E##.
      .#####.
      .......
      """
    When I solve the maze
    Then every move is legal
    And the maze has no path
    And 20 squares have been visited
