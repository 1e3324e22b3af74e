@maze
Feature: solveMaze(r, c, depth)
  The search calls itself for each neighbour, and stops at a base case.

  Rule: showPosition comes first

    Scenario: Every call is shown, even one that lands on a wall
      Given the maze:
        """
        ####
        #SE#
        ####
        """
      When I solve the maze
      Then showPosition has printed:
        | r | c | depth |
        | 1 | 1 | 0     |
        | 0 | 1 | 1     |
        | 2 | 1 | 1     |
        | 1 | 2 | 1     |
      And these calls were made, in this order:
        | solver.solveMaze(1, 1, 0)    |
        | output.showPosition(1, 1, 0) |
        | solver.markVisited(1, 1, 0)  |
        | solver.solveMaze(0, 1, 1)    |

  Rule: The base cases return at once

    Background:
      Given the maze:
        """
        S.E
        ###
        """

    Scenario: Off the grid
      When the search next reaches (-1,0)
      And I take 2 steps
      Then the caption says "(-1,0) is off the grid"
      And the call stack holds "(0,0)"

    Scenario: A wall
      When the search next reaches (1,0)
      And I take 2 steps
      Then the caption says "(1,0) is a wall"
      And the call stack holds "(0,0)"

    Scenario: A square that was visited already
      Given the direction order is WENS
      When I step until the caption says "(0,0) was visited already"
      Then the call stack holds "(0,0) (0,1)"
      And 2 squares have been visited

    Scenario: The end square sets endSquare
      When the search next reaches (0,2)
      Then endSquare is false
      When I step until the caption says "sets endSquare"
      Then endSquare is true

  Rule: Visited squares keep the search from wandering for ever

    Scenario: No square is visited at first
      Given the built-in maze example
      Then 0 squares have been visited

    Scenario: A loop is walked once
      Given the maze:
        """
        #######
        #S..#E#
        #.#.###
        #...###
        #######
        """
      When I solve the maze
      Then the maze has no path
      And the squares were visited in the order "(1,1) (2,1) (3,1) (3,2) (3,3) (2,3) (1,3) (1,2)"

  Rule: The search stops at the end square

    Scenario: Nothing is explored after the end is found
      Given the maze:
        """
        #######
        #..S.E#
        #######
        """
      When I solve the maze
      Then the maze is solved
      And the machine is in the state "solved"
      And the maze looks like:
        """
        #######
        #..S*E#
        #######
        """

  Rule: Depth is the number of steps from the start

    Scenario: It rises by one on a new square, and falls by one on the way back
      Given the maze:
        """
        #####
        #S.E#
        #.###
        #.###
        #####
        """
      When the search next reaches (1,1)
      Then the depth is 0
      When the search next reaches (3,1)
      Then the depth is 2
      When I step until the caption says "(3,1) is a dead end"
      Then the depth is 1
      When I solve the maze
      Then the greatest depth is 2

  Rule: The path is blue and dead ends are grey

    Background:
      Given the maze:
        """
        #######
        #S...E#
        #.#.###
        #.#.###
        #######
        """

    Scenario: South before east finds both dead ends
      When I solve the maze
      Then the path is "(1,1) (1,2) (1,3) (1,4) (1,5)"
      And the maze looks like:
        """
        #######
        #S***E#
        #x#x###
        #x#x###
        #######
        """

    Scenario: Another order of directions visits other dead ends
      Given the direction order is ESWN
      When I solve the maze
      Then the maze looks like:
        """
        #######
        #S***E#
        #.#.###
        #.#.###
        #######
        """

    Scenario: With no way through, every square in reach is a dead end
      Given the built-in maze example "unsolvable"
      When I solve the maze
      Then the maze has no path
      And endSquare is false
