@battle
Feature: The game loop
  The loop prints the state. Then, until a party is dead, it advances the time, executes
  every event that is ready, and prints the state again.

  Scenario: The controller links the battle and the view, and prints the state before anything happens
    Given the parties:
      | party | name | hp | strength | dexterity | head | right |
      | 1     | Ann  | 30 | 12       | 20        | cap  | sword |
      | 2     | Bob  | 25 | 10       | 10        |      |       |
    When I step until the caption says "the time is 1"
    Then these calls were made, in this order:
      | controller.ConsoleController(battle, view) |
      | battle.setController(controller)           |
      | battle.setView(view)                       |
      | view.setController(controller)             |
      | view.setBattle(battle)                     |
      | controller.gameLoop()                      |
      | view.printState()                          |
      | view.printParty(party1)                    |
      | view.printFighter(Ann)                     |
      | view.printEquipment(equipment)             |
      | view.printParty(party2)                    |
      | battle.setCurrentTime(1)                   |
    And the battle console ends with:
      """
      --- Time 0 ---
      Party 1: 1 of 1 alive
        Ann             HP 30  STR 12 DEX 20 ATK 18 DEF 4  EVA 20 next 5
          head: cap, right: sword
      Party 2: 1 of 1 alive
        Bob             HP 25  STR 10 DEX 10 ATK 10 DEF 2  EVA 10 next 7
      """

  Scenario: In a tick with nobody ready, everyone is asked and nothing changes
    Given the parties:
      | party | name | hp | strength | dexterity |
      | 1     | Ann  | 30 | 12       | 20        |
      | 2     | Bob  | 25 | 10       | 10        |
    When the battle runs through tick 4
    Then 0 blows have been struck
    And these calls were made, in this order:
      | loop [idle ticks 1 to 4]                   |
      | battle.setCurrentTime(4)                   |
      | battle.executeNextEvent(4, controller)     |
      | party1.getNextEvent(party2, 4, controller) |
      | Ann.makeEvent(party2, 4, controller)       |
      | party2.getNextEvent(party1, 4, controller) |
      | Bob.makeEvent(party1, 4, controller)       |
      | view.printState()                          |
    And the battle console ends with:
      """
      --- Time 3: no change
      --- Time 4: no change
      """

  Scenario: A fighter moves when the time reaches its time of move, and then waits again
    Given the parties:
      | party | name | hp  | strength | dexterity |
      | 1     | Ann  | 300 | 12       | 30        |
      | 2     | Bob  | 300 | 10       | 10        |
    When the battle runs through tick 14
    Then the blows so far are:
      | time | attacker | defender |
      | 4    | Ann      | Bob      |
      | 7    | Bob      | Ann      |
      | 8    | Ann      | Bob      |
      | 12   | Ann      | Bob      |
      | 14   | Bob      | Ann      |
    And the fighters are:
      | name | next move |
      | Ann  | 16        |
      | Bob  | 21        |
    And the battle is not over

  Scenario: Every event that is ready runs in the same tick, party 1 first and from the top down
    Given the parties:
      | party | name | hp  | strength | dexterity |
      | 2     | Cy   | 300 | 10       | 20        |
      | 1     | Ann  | 300 | 10       | 20        |
      | 1     | Bob  | 300 | 10       | 20        |
    When the battle runs through tick 5
    Then the blows so far are:
      | time | attacker |
      | 5    | Ann      |
      | 5    | Bob      |
      | 5    | Cy       |

  Scenario: A fighter killed earlier in the tick does not act
    Given the parties:
      | party | name | hp  | strength | dexterity | playable |
      | 1     | Ann  | 300 | 200      | 20        | yes      |
      | 2     | Bob  | 5   | 10       | 20        | no       |
      | 2     | Cy   | 300 | 10       | 20        | no       |
    When I attack enemy 1
    Then the fighter "Bob" is dead
    And the blows so far are:
      | time | attacker | defender |
      | 5    | Ann      | Bob      |
      | 5    | Cy       | Ann      |

  Scenario: The computer picks only living enemies
    Given the parties:
      | party | name | hp  | strength | dexterity |
      | 1     | Ann  | 300 | 10       | 180       |
      | 2     | Cy   | 300 | 10       | 1         |
      | 2     | Bob  | 0   | 10       | 1         |
      | 2     | Di   | 0   | 10       | 1         |
    When the battle runs through tick 5
    Then the blows so far are:
      | defender |
      | Cy       |
      | Cy       |
      | Cy       |
      | Cy       |
      | Cy       |

  Scenario Outline: The seed decides which living enemy the computer picks
    Given the seed is <seed>
    And the parties:
      | party | name | hp | strength | dexterity |
      | 1     | Ann  | 30 | 10       | 180       |
      | 2     | Bob  | 30 | 10       | 1         |
      | 2     | Cy   | 30 | 10       | 1         |
    When the next blow is struck
    Then the blows so far are:
      | defender |
      | <enemy>  |

    Examples:
      | seed | enemy |
      | 1    | Bob   |
      | 2    | Cy    |

  Scenario: A party lives while any of its fighters does, and its size counts the dead
    Given the parties:
      | party | name | hp | strength | dexterity |
      | 1     | Ann  | 0  | 10       | 20        |
      | 1     | Bob  | 30 | 200      | 180       |
      | 2     | Cy   | 5  | 10       | 1         |
    When the battle is fought to its end
    Then party 1 wins
    And the fighter "Bob" is alive
    And the size of party 1 is 2
    And the size of party 2 is 1

  Scenario: The loop ends with the tick in which a party dies, and nobody attacks an empty field
    Given the parties:
      | party | name | hp | strength | dexterity |
      | 1     | Ann  | 5  | 10       | 1         |
      | 2     | Bob  | 30 | 200      | 80        |
      | 2     | Cy   | 30 | 200      | 80        |
    When the battle is fought to its end
    Then party 2 wins
    And the battle time is 2
    And 1 blow has been struck
    And the machine is in the state "over"
    And the result has:
      | winner     | 2                               |
      | time       | 2                               |
      | fighters.0 | {"party":1,"name":"Ann","hp":0} |
    And the battle console ends with:
      """
      Party 2 wins.
      """
