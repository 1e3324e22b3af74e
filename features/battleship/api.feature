@battleship
Feature: The Battleship API
  A bot learns about the fleet from five methods, and from nothing else.

  Background:
    Given the fleet:
      """
      ######.........
      ......#........
      ......#........
      ......#........
      ......#........
      ......#........
      .......####....
      ...........#...
      ...........#...
      ...........#...
      ...........#...
      ........###....
      ...............
      ...............
      .............##
      """

  Scenario: A new game
    Then getShipSizes returns "2, 3, 4, 4, 5, 6"
    And totalShotsTaken returns 0
    And numberOfShipsSunk returns 0
    And allSunk returns false

  Scenario Outline: x counts columns and y counts rows
    When I shoot at x <x>, y <y>
    Then the shot is a <answer>
    And totalShotsTaken returns 1

    Examples:
      | x  | y  | answer |
      | 5  | 0  | hit    |
      | 0  | 5  | miss   |
      | 14 | 14 | hit    |

  Scenario: A ship sinks when its last square is hit
    When I shoot at x 13, y 14
    Then numberOfShipsSunk returns 0
    And the machine is in the state "yourTurn"
    When I shoot at x 14, y 14
    Then numberOfShipsSunk returns 1
    And getShipSizes returns "2, 3, 4, 4, 5, 6"
    And allSunk returns false

  Scenario: A repeated shot counts, and gives the same answer
    When I take the shots "13,14 13,14"
    Then the shot is a hit
    And numberOfShipsSunk returns 0
    When I take the shots "0,5 0,5"
    Then the shot is a miss
    And totalShotsTaken returns 4

  Scenario: A shot by hand must be on the board
    Given the option "player" is "hand"
    When I try to send "15,0"
    Then it is refused with "off the board"
    And totalShotsTaken returns 0

  Scenario: A perfect game takes 24 shots
    When I take the shots "0,0 1,0 2,0 3,0 4,0 5,0 6,1 6,2 6,3 6,4 6,5 7,6 8,6 9,6 10,6"
    And I take the shots "11,7 11,8 11,9 11,10 8,11 9,11 10,11 13,14"
    Then allSunk returns false
    When I shoot at x 14, y 14
    Then allSunk returns true
    And the machine is in the state "won"
    And the result has:
      | shots | 24 |
      | sunk  | 6  |
