@sokoban @REQ-32 @REQ-33
Feature: Undo when the other player has changed the board
  An undo that cannot be made is refused with its reason, and changes nothing.

  Background:
    Given the Sokoban level:
      """
      ########
      #    @ #
      #@ $   #
      #      #
      #    . #
      ########
      """
    And Player1 hosts a game
    And Player2 joins the game

  Scenario: A robot stands where the undo would go, and then steps aside
    When Player2 presses the UP button
    And Player1 presses the LEFT button 3 times
    And Player1 presses the DOWN button
    And Player1 presses the LEFT button
    Then on Player2's screen, Player1's robot is at (2,1)
    When Player2 presses the Undo button
    Then on Player2's screen, the message says "(2,1) is taken by Player1's robot"
    And on Player2's screen, Player2's robot does not move
    And on Player1's screen, Player2's robot does not move
    And on Player2's screen, the Moves field reads 1
    And on Player2's screen, the undo stack holds 1 move
    When Player1 presses the Undo button
    And Player2 presses the Undo button
    Then on Player1's screen, Player2's robot moves down 1 space
    And on Player2's screen, the Moves field reads 0

  Scenario: The other player has pushed the crate on, and then brings it back
    When Player2 presses the RIGHT button 2 times
    And Player1 presses the LEFT button
    And Player1 presses the DOWN button
    Then on Player2's screen, Player1's robot is directly above the crate
    When Player2 presses the Undo button
    Then on Player2's screen, the message says "the crate is no longer at (2,4)"
    And on Player2's screen, Player2's robot does not move
    And on Player1's screen, no crate moves
    And on Player2's screen, the Pushes field reads 1
    When Player1 presses the Undo button
    Then on Player2's screen, Player1's robot and the crate move up 1 space
    When Player2 presses the Undo button
    Then on Player1's screen, Player2's robot and the crate move left 1 space
    And on Player2's screen, the Pushes field reads 0

  Scenario: A crate has been pushed onto the square that the undo needs
    When Player1 presses the DOWN button
    And Player1 presses the RIGHT button
    And Player2 presses the RIGHT button 3 times
    Then on Player1's screen, the crate moves right 2 spaces
    When Player1 presses the Undo button
    Then on Player1's screen, the message says "(2,5) is taken by a crate"
    And on Player1's screen, Player1's robot does not move
    When Player2 presses the Undo button
    And Player1 presses the Undo button
    Then on Player2's screen, Player1's robot is at (2,5)

  Scenario: Undo never takes back the other player's move
    When Player1 presses the DOWN button
    Then on Player2's screen, Player1's robot moves down 1 space
    When Player2 presses the Undo button
    Then on Player2's screen, the message says "nothing to undo"
    And on Player2's screen, Player1's robot does not move
    And on Player1's screen, the Moves field reads 1

  Scenario: Redo repeats a push, and a new move leaves nothing to redo
    When Player2 presses the RIGHT button 2 times
    And Player2 presses the Undo button
    Then on Player1's screen, no crate moves
    When Player2 presses the Redo button
    Then on Player1's screen, Player2's robot and the crate move right 1 space
    And on Player2's screen, the Pushes field reads 1
    When Player2 presses the Undo button
    And Player2 presses the DOWN button
    And Player2 presses the Redo button
    Then on Player2's screen, the message says "nothing to redo"

  Scenario: A restart needs the other player's consent
    When Player2 presses the RIGHT button 2 times
    And Player1 clicks Game | Restart
    And Player2 declines the restart
    Then on Player1's screen, the message says "Player2 declines"
    And on Player1's screen, Player2's robot is at (2,3)
    When Player1 clicks Game | Restart
    Then on Player2's screen, Player2's robot does not move
    When Player2 agrees to the restart
    Then on Player1's screen, Player2's robot is at (2,1)
    And on Player1's screen, the crate moves left 1 space
    And on Player2's screen, the Moves field reads 0
    And on Player2's screen, the undo stack holds 0 moves
