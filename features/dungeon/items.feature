@dungeon
Feature: Carrying and trading

  Background:
    Given the dungeon world:
      """
      {
        "locations": [
          {
            "name": "Yard",
            "exits": { "north": "Stall" },
            "items": [
              { "name": "sack of coal", "weight": 9, "price": 10 },
              { "name": "red apple", "weight": 1, "price": 7 },
              { "name": "green apple", "weight": 1 }
            ]
          },
          {
            "name": "Stall",
            "shop": [
              { "name": "harp", "weight": 2, "price": 100 },
              { "name": "crown", "weight": 1, "price": 101 }
            ]
          }
        ]
      }
      """

  Rule: An item is in one place at a time

    Scenario: Take and drop
      When the adventurer types "pick up the sack of coal"
      Then the adventurer carries "sack of coal"
      And the location's floor holds "red apple, green apple"
      When the adventurer types "drop coal"
      Then the adventurer carries nothing
      And the location's floor holds "red apple, green apple, sack of coal"

    Scenario: A name that fits two items
      When the adventurer types "take apple"
      Then the dungeon master says "Which do you mean: the red apple or the green apple?"
      And that turn changed nothing in the dungeon

  Rule: The load may reach the limit, but not pass it

    Background:
      When the adventurer types these lines:
        | take coal      |
        | take red apple |

    Scenario: Exactly the limit
      Then the adventurer's load weighs 10

    Scenario: Taking one too many
      When the adventurer types "take green apple"
      Then the dungeon master says "too heavy: it weighs 1, and you carry 10 of 10"
      And that turn changed nothing in the dungeon

    Scenario: Buying one too many
      When the adventurer types "north"
      And the adventurer types "buy harp"
      Then the dungeon master says "The harp is too heavy"
      And that turn changed nothing in the dungeon

  Rule: A shop sells at full price and pays 80%

    Scenario: The machine trades only while the player is in a shop
      When the adventurer types "north"
      Then the machine is in the state "trading"
      When the adventurer types "south"
      Then the machine is in the state "exploring"

    Scenario: Spending every coin
      When the adventurer types "north"
      And the adventurer types "buy harp"
      Then the adventurer has 0 gold
      And the adventurer carries "harp"
      And the shop's stock is "crown"

    Scenario: One coin short
      When the adventurer types "north"
      And the adventurer types "buy crown"
      Then the dungeon master says "The crown costs 101 gold, and you have only 100."
      And that turn changed nothing in the dungeon

    Scenario: Wares cannot be taken
      When the adventurer types "north"
      And the adventurer types "take harp"
      Then the dungeon master says "The harp is for sale."
      And that turn changed nothing in the dungeon

    Scenario Outline: Selling the <item> pays <pay>, rounded down
      When the adventurer types these lines:
        | take <item> |
        | north       |
        | sell <item> |
      Then the adventurer has <gold> gold
      And the shop's stock is "harp, crown, <item>"

      Examples:
        | item         | pay | gold |
        | sack of coal | 8   | 108  |
        | red apple    | 5   | 105  |
