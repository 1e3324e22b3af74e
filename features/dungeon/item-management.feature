@dungeon
Feature: Item management
  The run of this scenario is the item-management sequence diagram, with the player as its actor.

  Scenario: Item management: look, look at an item, buy, sell and list the inventory
    Given the built-in dungeon example "corner-shop"
    When the adventurer types "look"
    Then the dungeon master says "For sale: lantern (25 gold) and shed key (40 gold)."
    When the adventurer types "look at lantern"
    Then the dungeon master says "Lantern: weight 2, worth 25 gold."
    When the adventurer types "buy lantern"
    Then the adventurer has 75 gold
    When the adventurer types "sell boots"
    Then the adventurer has 83 gold
    When the adventurer types "inventory"
    Then the dungeon master says "Gold: 83. Weight: 2 of 10. Items: lantern."
    And these calls were made, in this order:
      | master.handleTurn("look")            |
      | look.execute                         |
      | shop.describe                        |
      | master.handleTurn("look at lantern") |
      | lantern.describe                     |
      | master.handleTurn("buy lantern")     |
      | player.pay(25)                       |
      | pack.add(lantern)                    |
      | master.handleTurn("sell boots")      |
      | stock.add(old boots)                 |
      | player.earn(8)                       |
      | master.handleTurn("inventory")       |
      | pack.totalWeight                     |
