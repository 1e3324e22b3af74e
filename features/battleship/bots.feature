@battleship
Feature: The bots
  Each rung of the ladder uses more of what the shots reveal.

  Scenario Outline: Every bot sinks ships that meet at their corners, and repeats no shot
    Given the built-in battleship example "corners"
    And the bot is "<bot>"
    When the bot plays to the end
    Then the fleet is sunk in at most <shots> shots
    And no square has been shot at twice

    Examples:
      | bot     | shots |
      | random  | 225   |
      | hunt    | 225   |
      | parity  | 140   |
      | density | 140   |
      | fast    | 140   |
      | best    | 140   |

  Scenario: The density bot opens where 48 placements cross, and moves on after a miss
    Given the built-in battleship example "corners"
    When I step until the caption says "48 placements"
    Then the bot aims at x 5, y 5
    And the machine is in the state "hunting"
    When I step until the caption says "is a miss"
    And I step until the caption says "Aim at"
    Then the bot aims at x 6, y 6

  Scenario: A hit turns hunting into targeting
    Given the built-in battleship example "corners"
    When I step until the caption says "is a hit"
    And I step until the caption says "Aim at"
    Then the machine is in the state "targeting"
    And these calls were made, in this order:
      | bot.initialize               |
      | bot.fireShot                 |
      | battleship.shoot             |
      | battleship.numberOfShipsSunk |

  Scenario: A sinking names the ship and rules out its sides, but not its corners
    Given the built-in battleship example "corners"
    When I take the shots "0,0 1,0 2,0 3,0 4,0 5,0"
    Then the bot takes the ships afloat to be "2, 3, 4, 4, 5"
    And the sea looks like:
      """
      XXXXXX~........
      ~~~~~~.........
      """

  Scenario: A bot follows a line of hits to the board's last row
    Given the fleet of classic board 1
    When I take the shots "8,14 9,14"
    Then the bot aims at x 7, y 14

  Scenario Outline: A bot finishes a game that was begun by hand, with several ships wounded
    Given the built-in battleship example "corners"
    And the bot is "<bot>"
    When I take the shots "5,0 6,1 6,3 7,6 13,14 0,14"
    And I send "board"
    And I send "bot"
    And the bot plays to the end
    Then the fleet is sunk in at most 140 shots
    And no square has been shot at twice

    Examples:
      | bot     |
      | parity  |
      | density |
      | fast    |
      | best    |
