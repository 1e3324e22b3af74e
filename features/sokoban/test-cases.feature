@sokoban @REQ-32 @REQ-33
Feature: Multiplayer moves and undo
  Player1 is at the hosting computer and Player2 at the client. Distances count from the start of a row.
  The level and Test Case 4 are reconstructions that fit every row of Test Case 9.

  Scenario: Test Case 4: two players move in one game
    Given the built-in sokoban example
    When Player1 hosts a game
    And Player2 joins the game
    Then on Player1's screen, Player1's robot is at (2,2)
    And on Player1's screen, Player2's robot is at (8,2)
    And on Player2's screen, Player1's robot is at (2,2)
    And on Player2's screen, Player2's robot is at (8,2)

    When Player1 presses the UP button
    Then on Player1's screen, Player1's robot moves up 1 space
    And on Player1's screen, the Moves field reads 1
    And on Player2's screen, Player1's robot moves up 1 space

    When Player1 presses the RIGHT button
    Then on Player1's screen, Player1's robot moves right 1 space
    And on Player1's screen, the Moves field reads 2
    And on Player2's screen, Player1's robot moves right 1 space

    When Player1 presses the DOWN button
    Then on Player1's screen, Player1's robot moves down 1 space
    And on Player1's screen, the Moves field reads 3
    And on Player2's screen, Player1's robot moves down 1 space

    When Player1 presses the LEFT button
    Then on Player1's screen, Player1's robot moves left 1 space
    And on Player1's screen, the Moves field reads 4
    And on Player1's screen, the Pushes field reads 0
    And on Player2's screen, Player1's robot moves left 1 space

    When Player2 presses the UP button
    Then on Player2's screen, Player2's robot moves up 1 space
    And on Player2's screen, the Moves field reads 1
    And on Player1's screen, Player2's robot moves up 1 space

    When Player2 presses the RIGHT button
    Then on Player2's screen, Player2's robot moves right 1 space
    And on Player2's screen, the Moves field reads 2
    And on Player1's screen, Player2's robot moves right 1 space

    When Player2 presses the DOWN button
    Then on Player2's screen, Player2's robot moves down 1 space
    And on Player2's screen, the Moves field reads 3
    And on Player1's screen, Player2's robot moves down 1 space

    When Player2 presses the LEFT button
    Then on Player2's screen, Player2's robot moves left 1 space
    And on Player2's screen, the Moves field reads 4
    And on Player2's screen, the Pushes field reads 0
    And on Player1's screen, Player2's robot moves left 1 space

    When Player1 clicks Game | Exit
    Then Player1's Sokoban program terminates
    And Player2's screen is open
    And on Player2's screen, the message says "Player1 has left the game"
    When Player2 clicks Game | Exit
    Then Player2's Sokoban program terminates

  Scenario: Test Case 9: each player undoes their own moves and pushes
    # Test Case 4, up to its exit
    Given the built-in sokoban example
    When Player1 hosts a game
    And Player2 joins the game
    And Player1 presses the UP button
    And Player1 presses the RIGHT button
    And Player1 presses the DOWN button
    And Player1 presses the LEFT button
    And Player2 presses the UP button
    And Player2 presses the RIGHT button
    And Player2 presses the DOWN button
    And Player2 presses the LEFT button
    Then on Player1's screen, the Moves field reads 4
    And on Player2's screen, the Moves field reads 4

    # Row 1
    When Player1 presses the UP button
    Then on Player1's screen, Player1's robot moves up 1 space
    And on Player1's screen, the Moves field reads 5
    And on Player2's screen, Player1's robot moves up 1 space

    # Row 2
    When Player1 presses the RIGHT button 7 times
    Then on Player1's screen, Player1's robot moves right 7 spaces
    And on Player1's screen, the Moves field reads 12
    And on Player2's screen, Player1's robot moves right 7 spaces

    # Row 3
    When Player1 presses the Undo button 2 times
    Then on Player1's screen, Player1's robot moves left 2 spaces
    And on Player1's screen, Player1's robot is directly above the crate
    And on Player1's screen, the Moves field reads 10
    And on Player2's screen, Player1's robot moves left 2 spaces

    # Row 4
    When Player1 presses the DOWN button
    Then on Player1's screen, Player1's robot and the crate move down 1 space
    And on Player1's screen, the Moves field reads 11
    And on Player1's screen, the Pushes field reads 1
    And on Player2's screen, Player1's robot and the crate move down 1 space

    # Row 5
    When Player1 presses the Undo button
    Then on Player1's screen, Player1's robot and the crate move up 1 space
    And on Player1's screen, the Moves field reads 10
    And on Player1's screen, the Pushes field reads 0
    And on Player2's screen, Player1's robot and the crate move up 1 space

    # Row 6
    When Player2 presses the UP button 4 times
    Then on Player2's screen, Player2's robot moves up 4 spaces
    And on Player2's screen, the Moves field reads 8
    And on Player1's screen, Player2's robot moves up 4 spaces

    # Row 7
    When Player2 presses the Undo button
    Then on Player2's screen, Player2's robot moves down 1 space
    And on Player2's screen, the Moves field reads 7
    And on Player1's screen, Player2's robot moves down 1 space

    # Row 8
    When Player2 presses the RIGHT button 6 times
    Then on Player2's screen, Player2's robot moves right 6 spaces
    And on Player2's screen, the crate moves right 2 spaces
    And on Player2's screen, the Moves field reads 13
    And on Player2's screen, the Pushes field reads 2
    And on Player1's screen, Player2's robot moves right 6 spaces
    And on Player1's screen, the crate moves right 2 spaces

    # Row 9
    When Player2 presses the Undo button
    Then on Player2's screen, Player2's robot and the crate move left 1 space
    And on Player2's screen, the Moves field reads 12
    And on Player2's screen, the Pushes field reads 1
    And on Player1's screen, Player2's robot and the crate move left 1 space

    # Row 10
    When Player1 clicks Game | Exit
    Then Player1's Sokoban program terminates
    And Player2's screen is open
    And on Player2's screen, the message says "Player1 has left the game"
    When Player2 clicks Game | Exit
    Then Player2's Sokoban program terminates
