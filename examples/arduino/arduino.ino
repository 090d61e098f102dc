// Take 1, 3 or 4 matches in turn, against an Arduino. Whoever takes the last one wins.
// Open the serial monitor at 9600 baud. For another game, generate matches.h again:
//
//     takeaway generate --keys 1,3,4 --up-to 255 --opponent --emit c --prefix matches -o matches.h

#include "matches.h"

const uint8_t keys[] = MATCHES_KEYS;

// Waits for a digit.
uint8_t readDigit() {
  int typed;
  do typed = Serial.read(); while (!isDigit(typed));
  return typed - '0';
}

bool isLegal(uint8_t key, uint8_t pile, uint8_t last) {
  uint32_t legal = matches_legal_moves(pile, last);
  for (uint8_t i = 0; i < MATCHES_KEY_COUNT; i++) {
    if (keys[i] == key) return bitRead(legal, i);
  }
  return false;
}

uint8_t usersMove(uint8_t pile, uint8_t last) {
  for (;;) {
    Serial.print(pile);
    Serial.println(F(" left. How many do you take?"));
    uint8_t key = readDigit();
    if (isLegal(key, pile, last)) return key;
  }
}

uint8_t computersMove(uint8_t pile, uint8_t last, bool isPerfect) {
  uint8_t key = isPerfect ? matches_best_move(pile, last) : 0;
  while (!isLegal(key, pile, last)) key = keys[random(MATCHES_KEY_COUNT)];
  Serial.print(F("I take "));
  Serial.println(key);
  return key;
}

void setup() {
  Serial.begin(9600);
}

void loop() {
  Serial.println(F("Level? 1 is easy, 2 is perfect."));
  bool isPerfect = readDigit() == 2;
  randomSeed(micros());

  uint8_t pile = 21, last = 0;
  bool isUsersTurn = true;
  while (matches_legal_moves(pile, last)) {
    last = isUsersTurn ? usersMove(pile, last) : computersMove(pile, last, isPerfect);
    pile -= last;
    isUsersTurn = !isUsersTurn;
  }
  Serial.println(matches_wins(pile, last) == isUsersTurn ? F("You win.") : F("I win."));
}
