@maze
Feature: The maze is a grid of squares
  In the lab's array, -1 is a wall, 0 is open, 1 is the start and 2 is the end.
  In a drawing of the result, * is the path, x a dead end and o a square still being explored.

  Scenario: The array's numbers give the walls, the start and the end
    Given the maze:
      | -1 | -1 | -1 | -1 | -1 |
      | -1 | 1  | 0  | 2  | -1 |
      | -1 | 0  | -1 | -1 | -1 |
    Then the maze has 3 rows and 5 columns
    And the maze looks like:
      """
      #####
      #S.E#
      #.###
      """

  Scenario: The built-in maze is 10 by 10, from (1,1) to (8,8)
    Given the built-in maze example
    When I solve the maze
    Then the maze has 10 rows and 10 columns
    And the result has:
      | start   | [1,1] |
      | path.0  | [1,1] |
      | path.24 | [8,8] |
    And the path is 24 moves long

  Scenario Outline: A move <way> changes one coordinate by one
    Given the maze:
      """
      #<north>#
      <west>S<east>
      #<south>#
      """
    When I solve the maze
    Then the path is "(1,1) <end>"

    Examples:
      | way   | north | south | east | west | end   |
      | north | E     | #     | #    | #    | (0,1) |
      | south | #     | E     | #    | #    | (2,1) |
      | east  | #     | #     | E    | #    | (1,2) |
      | west  | #     | #     | #    | E    | (1,0) |

  Scenario: There are no diagonal moves
    Given the maze:
      """
      S#
      #E
      """
    When I solve the maze
    Then the maze has no path
    And 1 square has been visited

  Scenario: A maze has one start
    When I try to open this maze file:
      """
      #####
      #S.S#
      ##E##
      """
    Then it is refused with "--start"
