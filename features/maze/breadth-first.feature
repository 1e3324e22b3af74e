@maze
Feature: Breadth-first search on the same board

  Background:
    Given the maze:
      """
      #####
      #S.E#
      #.#.#
      #...#
      #####
      """

  Scenario: Recursion takes the first path that it finds
    When I solve the maze
    Then the path is 6 moves long

  Scenario: Breadth-first search finds a shortest path
    Given the search is breadth-first
    When I solve the maze
    Then the path is "(1,1) (1,2) (1,3)"

  Scenario: New neighbours join the back of the queue
    Given the search is breadth-first
    When I step until the caption says "(1,2) is new"
    Then the queue holds "(2,1) (1,2)"
    When I step until the caption says "(3,1) is new"
    Then the queue holds "(1,2) (3,1)"

  Scenario: A* finds as short a path, and visits fewer squares
    Given the search is A*
    When I solve the maze
    Then the path is "(1,1) (1,2) (1,3)"
    And 3 squares have been visited
