@sokoban
Feature: The rules of Sokoban
  In a drawing of a replica, each robot is its player's number.

  Scenario Outline: A blocked move changes nothing and enters no history
    Given the Sokoban level:
      """
      ########
      ########
      # $@$$ #
      # #@...#
      ########
      """
    When Player<player> presses the <button> button
    Then on Player<player>'s screen, the message says "<reason>"
    And on Player<player>'s screen, Player<player>'s robot does not move
    And on Player<player>'s screen, no crate moves
    And on Player<player>'s screen, the Moves field reads 0
    And on Player<player>'s screen, the undo stack holds 0 moves

    Examples:
      | player | button | reason                                |
      | 1      | UP     | the way is blocked by a wall          |
      | 1      | DOWN   | the way is blocked by Player2's robot |
      | 1      | RIGHT  | the crate is blocked by a crate       |

  Scenario: A robot blocks a crate
    Given the Sokoban level:
      """
      ######
      #@$@.#
      ######
      """
    When Player1 presses the RIGHT button
    Then on Player1's screen, the message says "the crate is blocked by Player2's robot"

  Scenario: The host's screen changes first, and the client's catches up
    Given the built-in sokoban example
    When Player2 presses the UP button
    And I go back 2 steps
    Then the machine is in the state "broadcasting"
    And on Player1's screen, Player2's robot is at (7,2)
    And on Player2's screen, Player2's robot is at (8,2)
    When I take 1 step
    Then on Player2's screen, Player2's robot is at (7,2)
    And these calls were made, in this order:
      | client.press  |
      | host.request  |
      | game1.check   |
      | game1.move    |
      | client.update |
      | game2.move    |

  Scenario: Two robots solve a level
    Given the built-in sokoban example "hatch"
    When the LURD moves "3r{r2d}2l" are played
    Then the level is not solved
    When Player2 presses the LEFT button
    Then the level is solved
    And the machine is in the state "solved"
    And Player2's replica looks like:
      """
      #########
      #   #   #
      #    1* #
      #   #   #
      # *2    #
      #   #   #
      #########
      """

  Scenario: The game goes on when a client leaves, and stops when the host does
    Given the built-in sokoban example "windmill"
    When Player3 presses the UP button
    And Player3 clicks Game | Exit
    Then on Player4's screen, the message says "Player3 has left"
    When Player2 presses the DOWN button
    Then on Player4's screen, Player2's robot moves down 1 space
    When Player1 clicks Game | Exit
    And Player2 presses the Undo button
    Then on Player2's screen, the message says "the host has left"
    When Player2 clicks Game | Exit
    And Player4 clicks Game | Exit
    Then the machine is in the state "exited"

  Scenario: A client who leaves the lobby frees a seat, and a host who leaves ends the game
    Given the built-in sokoban example "windmill"
    When Player1 hosts a game
    And Player2 joins the game
    And Player2 clicks Game | Exit
    And Player2 joins the game
    Then the machine is in the state "lobby"
    When Player1 clicks Game | Exit
    Then the machine is in the state "exited"
