@battle
Feature: A playable fighter's menus
  The loop stops for a playable fighter, with a numbered menu of events and then one of enemies.

  Background:
    Given the parties:
      | party | name | hp | strength | dexterity | playable |
      | 1     | Ann  | 90 | 50       | 180       | yes      |
      | 2     | Bob  | 5  | 4        | 1         | no       |
      | 2     | Cy   | 60 | 4        | 1         | no       |

  Scenario: The loop waits at the event menu
    When I run to the end
    Then the run's status is "waiting"
    And the machine is in the state "choosingEvent"
    And the event menu waits for "Ann"
    And these calls were made, in this order:
      | Ann.makeEvent(party2, 1, controller) |
      | controller.getCommand(Ann)           |
      | view.printEventTypeMenu(Ann)         |

  Scenario: The enemy menu follows, in the same format
    When I send "1"
    Then the enemy menu waits for "Ann"
    And the battle console ends with:
      """
      Ann's move:  1) Attack
      Which enemy:  1) Bob  2) Cy
      """

  Scenario Outline: The menus are answered by number or by name
    When I send "<event>"
    And I send "<enemy>"
    Then "Cy" has 11 hp
    And "Bob" has 5 hp

    Examples:
      | event  | enemy    |
      | 1      | 2        |
      | Attack | cy       |
      | attack | attack 2 |

  Scenario: One line answers both menus
    When I send "attack 2"
    Then the blows so far are:
      | time | attacker | defender | damage |
      | 1    | Ann      | Cy       | 49     |
    And the event menu waits for "Ann"

  Scenario: A dead enemy leaves the menu, and the others keep their numbers
    When I attack enemy 1
    And I send "attack"
    Then the enemy menu offers:
      | number | name |
      | 2      | Cy   |

  Scenario: A dead enemy cannot be chosen
    When I attack enemy 1
    And I try to send "attack 1"
    Then it is refused with "Bob is dead; choose 2 (Cy)"
    And 1 blow has been struck

  Scenario Outline: An answer that is not on the menu is refused, and the loop goes on waiting
    When I run to the end
    And I try to send "<line>"
    Then it is refused with "<refusal>"
    And the event menu waits for "Ann"

    Examples:
      | line     | refusal                  |
      | attack 0 | choose 1 (Bob) or 2 (Cy) |
      | attack 3 | choose 1 (Bob) or 2 (Cy) |
      | 2        | choose 1 (Attack)        |
      | flee     | choose 1 (Attack)        |
      |          | needs an answer          |

  Scenario: A fighter of party 2 can be playable too
    Given the parties:
      | party | name | hp | strength | dexterity | playable |
      | 1     | Ann  | 5  | 4        | 1         | no       |
      | 2     | Bob  | 90 | 50       | 180       | yes      |
    When I attack enemy 1
    Then party 2 wins

  Scenario: The computer can choose in the user's place
    Given the computer chooses for every fighter
    When the battle is fought to its end
    Then party 1 wins
