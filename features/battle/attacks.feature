@battle
Feature: Attacks
  An attack hits when a roll of 0 to 99 is under 75 + the attacker's dexterity − the defender's evasion.
  A hit takes attack − defense from the defender's hp.

  Scenario: A hit takes attack less defense, and the caption shows the arithmetic
    Given the parties:
      | party | name | hp | strength | dexterity | playable | armor   | right |
      | 1     | Ann  | 30 | 8        | 30        | no       |         | sword |
      | 2     | Bob  | 25 | 12       | 20        | no       | leather |       |
    When the next blow is struck
    Then the caption says "needed under 85: hit for 14 − 5 = 9"
    And "Bob" has 16 hp
    And these calls were made, in this order:
      | Ann.getEventTypes()             |
      | event.Event(Ann, Bob, "Attack") |
      | view.printEvent(event)          |
      | event.execute()                 |
      | Bob.getEvade()                  |
      | equipment.computeEvaMod()       |
      | alt                             |
      | Ann.getAttack()                 |
      | equipment.computeAtkMod()       |
      | Bob.getDefense()                |
      | equipment.computeDefMod()       |
      | Bob.setHp(16)                   |

  Scenario Outline: A roll of 15 <outcome> when the chance is <chance>
    Given the parties:
      | party | name | hp | strength | dexterity   | playable |
      | 1     | Ann  | 30 | 10       | 180         | yes      |
      | 2     | Bob  | 25 | 4        | <dexterity> | no       |
    When I attack enemy 1
    Then "Bob" has <hp> hp
    And these calls were made, in this order:
      | alt [<guard>] |

    Examples:
      | dexterity | chance | outcome | guard         | hp |
      | 239       | 16     | hits    | hit: 15 < 16  | 16 |
      | 240       | 15     | misses  | miss: 15 ≥ 15 | 25 |

  Scenario Outline: The chance to hit stays from 10 to 95
    Given the parties:
      | party | name | hp | strength | dexterity |
      | 1     | Ann  | 30 | 10       | 180       |
      | 2     | Bob  | 25 | 10       | <evasion> |
    When the next blow is struck
    Then the blows so far are:
      | attacker | chance   |
      | Ann      | <chance> |

    Examples:
      | evasion | chance |
      | 159     | 95     |
      | 160     | 95     |
      | 161     | 94     |
      | 244     | 11     |
      | 245     | 10     |
      | 246     | 10     |

  Scenario Outline: Every hit takes at least a five-hundredth of the defender's hp, rounded up
    Given the parties:
      | party | name | hp   | strength | dexterity | armor |
      | 1     | Ann  | 30   | 1        | 180       |       |
      | 2     | Bob  | <hp> | 255      | 1         | plate |
    When the next blow is struck
    Then the caption says "hit for 1 − 70 = −69, raised to <least>"
    And "Bob" has <left> hp

    Examples:
      | hp      | least | left   |
      | 500     | 1     | 499    |
      | 501     | 2     | 499    |
      | 1000000 | 2,000 | 998000 |

  Scenario Outline: A fighter is alive while its hp is above 0, and hp stops at 0
    Given the parties:
      | party | name | hp   | strength | dexterity |
      | 1     | Ann  | 30   | 10       | 180       |
      | 2     | Bob  | <hp> | 1        | 1         |
    When the next blow is struck
    Then "Bob" has <left> hp
    And the fighter "Bob" is <state>

    Examples:
      | hp | left | state |
      | 11 | 1    | alive |
      | 10 | 0    | dead  |
      | 9  | 0    | dead  |

  Scenario: Strength, dexterity and each slot change the statistics
    Given the parties:
      | party | name    | hp | strength | dexterity | head   | armor | left   | right |
      | 1     | Bare    | 30 | 12       | 20        |        |       |        |       |
      | 1     | Strong  | 30 | 40       | 20        |        |       |        |       |
      | 1     | Quick   | 30 | 12       | 80        |        |       |        |       |
      | 1     | Slow    | 30 | 12       | 1         |        |       |        |       |
      | 2     | Head    | 30 | 12       | 20        | helmet |       |        |       |
      | 2     | Armor   | 30 | 12       | 20        |        | plate |        |       |
      | 2     | Left    | 30 | 12       | 20        |        |       | shield |       |
      | 2     | Right   | 30 | 12       | 20        |        |       |        | axe   |
      | 2     | All     | 30 | 12       | 20        | helmet | plate | shield | axe   |
      | 2     | Unknown | 30 | 12       | 20        | wig    |       |        | spoon |
    Then the fighters are:
      | name    | attack | defense | evasion | next move |
      | Bare    | 12     | 3       | 20      | 5         |
      | Strong  | 40     | 10      | 20      | 5         |
      | Quick   | 12     | 3       | 80      | 2         |
      | Slow    | 12     | 3       | 1       | 10        |
      | Head    | 12     | 6       | 19      | 5         |
      | Armor   | 12     | 10      | 15      | 5         |
      | Left    | 12     | 6       | 20      | 5         |
      | Right   | 21     | 3       | 17      | 5         |
      | All     | 21     | 16      | 11      | 5         |
      | Unknown | 12     | 3       | 20      | 5         |
